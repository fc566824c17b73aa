import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { togglePresenting } from "../browser/fullscreen";
import { toggleLanguage, toggleTheme } from "../browser/preferences";
import { splitJudgeInput } from "../core";
import { problem } from "../state/messages";
import { disks, isBetweenPegs, puzzle } from "../state/puzzle";
import { language, openDialog } from "../state/settings";
import { submitDisks } from "../state/typed";
import { shellText } from "../text/shell";
import { Button } from "../widgets/Button";
import { Problem } from "../widgets/Problem";
import { TextBox, useReset } from "../widgets/TextBox";
import { JumpField } from "./JumpField";

function DisksField(): JSX.Element {
  const text = useSignal(String(disks.peek()));
  const refused = useComputed(() => problem.value?.field === "disks");
  const applied = (): string => String(puzzle.value.disks);
  const revert = (): void => {
    text.value = applied();
  };
  // Refused text stays to be mended, for as long as its message does.
  useSignalEffect(() => {
    if (!refused.value && document.activeElement?.id !== "disks") revert();
  });
  useReset(text, applied);
  const words = shellText();
  const apply = (): void => {
    if (submitDisks(text.value)) revert();
  };
  const applyIfEdited = (): void => {
    if (text.value !== String(disks.value) && !refused.value) apply();
  };
  const takeJudgeInput = (pasted: string): boolean => {
    if (!splitJudgeInput(pasted)) return false;
    text.value = pasted.trim().replace(/\s+/, " ");
    apply();
    return true;
  };
  const add = (count: number) => (): boolean => submitDisks(String(disks.value + count));
  return (
    <div class="field disks-field">
      <label for="disks">{words.disks}</label>
      <div class="joined">
        <Button label={words.fewerDisks} icon="minus" iconOnly onClick={add(-1)} />
        <TextBox
          field="disks"
          text={text}
          onEnter={apply}
          onEscape={revert}
          onLeave={applyIfEdited}
          onPaste={takeJudgeInput}
        />
        <Button label={words.moreDisks} icon="plus" iconOnly onClick={add(1)} />
      </div>
      <Problem field="disks" />
    </div>
  );
}

export function Header(): JSX.Element {
  const words = shellText();
  const { from, to } = puzzle.value;
  return (
    <header class="header">
      <h1>{words.title}</h1>
      <div class="fields">
        <DisksField />
        <div class="field">
          <label for="setup">{words.pegs}</label>
          <button type="button" id="setup" class="button" title={words.setup} onClick={openDialog("setup")}>
            {isBetweenPegs(puzzle.value) ? `${from} → ${to}` : words.custom}
          </button>
        </div>
        <JumpField />
      </div>
      <div class="tools">
        <Button label={words.share} icon="share" class="quiet share" onClick={openDialog("share")} />
        <Button
          label={words.present}
          icon="present"
          iconOnly
          class="quiet present"
          onClick={togglePresenting}
        />
        <Button
          label={words.otherLanguage}
          class="quiet"
          testId="language"
          lang={language.value === "en" ? "ko" : "en"}
          onClick={toggleLanguage}
        />
        <Button label={words.theme} icon="theme" iconOnly class="quiet" onClick={toggleTheme} />
        <Button label={words.help} icon="help" iconOnly class="quiet" onClick={openDialog("help")} />
      </div>
      <Problem field="link" />
    </header>
  );
}
