import type { JSX } from "preact";
import { copy } from "../../browser/clipboard";
import { chooseCodeLanguage } from "../../browser/preferences";
import type { Frame } from "../../core";
import { CODE_LANGUAGES, codeLanguage } from "../../state/settings";
import { recursionText } from "../../text/recursion";
import { Button } from "../../widgets/Button";
import { Choice } from "../../widgets/Choice";
import { PROGRAMS, runningLine } from "./programs";

export function Code({ call }: { call: Frame }): JSX.Element {
  const words = recursionText();
  const program = PROGRAMS[codeLanguage.value];
  const running = runningLine(program, call);
  const variables = { n: call.disks, from: call.from, spare: call.spare, to: call.to };
  return (
    <div class="code">
      <div class="row spread">
        <Choice
          label={words.codeLanguage}
          options={CODE_LANGUAGES}
          chosen={codeLanguage.value}
          onChoose={chooseCodeLanguage}
        />
        <Button
          label={words.copyProgram}
          icon="copy"
          iconOnly
          class="quiet small"
          onClick={() => copy(program.source)}
        />
      </div>
      <ol data-testid="code">
        {program.lines.map((line, at) => (
          <li key={at} aria-current={at === running?.at}>
            <span>{line}</span>
            {at === running?.at && running.values && (
              <b class={at === 0 ? "parameters" : ""}>{running.values}</b>
            )}
          </li>
        ))}
      </ol>
      <p class="variables">
        {Object.entries(variables).map(([name, value]) => (
          <span key={name}>
            {name} = <b>{value}</b>
          </span>
        ))}
      </p>
    </div>
  );
}
