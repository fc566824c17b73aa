import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { disks } from "../state/puzzle";
import { submitJump } from "../state/typed";
import { shellText } from "../text/shell";
import { Button } from "../widgets/Button";
import { Problem } from "../widgets/Problem";
import { TextBox } from "../widgets/TextBox";

export function JumpField({ onJump }: { onJump?: () => void }): JSX.Element {
  const text = useSignal("");
  const words = shellText();
  const apply = (): void => {
    if (submitJump(text.value)) onJump?.();
  };
  const example = disks.value > 10 ? `2^${Math.min(disks.value - 1, 99)}+1` : String(2 * disks.value - 1);
  return (
    <div class="field jump-field">
      <label for="jump">{words.jump}</label>
      <div class="joined">
        <TextBox field="jump" text={text} placeholder={words.forExample(example)} onEnter={apply} />
        <Button label={words.go} icon="arrow" iconOnly onClick={apply} />
      </div>
      <Problem field="jump" />
    </div>
  );
}
