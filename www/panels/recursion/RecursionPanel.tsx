import type { JSX } from "preact";
import { useShortcuts } from "../../browser/keys";
import type { Frame, Line, Stride } from "../../core";
import { playing } from "../../state/player";
import { focusedCall, stride, trace, transfer } from "../../state/recursion";
import { recursionText, sentences } from "../../text/recursion";
import { Button } from "../../widgets/Button";
import { Swatch } from "../../widgets/Swatch";
import { CallList } from "./CallList";
import { Code } from "./Code";
import { Scope } from "./Scope";

const STRIDES: Stride[] = ["line", "over", "out"];
const PARTS = ["clear", "move", "restack"] as const;

const partOf = (line: Line) => PARTS.find((part) => line.startsWith(part));

function stackRow({ disks, from, to, line }: Frame): JSX.Element {
  const words = recursionText();
  const part = partOf(line);
  const between = { before: words.notBegun, enter: words.begins }[line as string] ?? words.returns;
  return (
    <>
      <Swatch disk={disks} />
      <span class="frame-size">{words.size(disks)}</span>
      <span>
        {from} → {to}
      </span>
      <span class="frame-part">{part ? words.parts[part] : between}</span>
      <span class={disks > 1 ? "pips" : "pips single"}>
        {PARTS.map((each) => (
          <i key={each} class={each === part ? "lit" : ""} />
        ))}
      </span>
    </>
  );
}

function Debugger(): JSX.Element {
  const words = recursionText();
  const byKey = (kind: Stride) => (event: KeyboardEvent) => stride(kind, !event.shiftKey);
  useShortcuts({ s: byKey("line"), o: byKey("over"), u: byKey("out") });
  return (
    <div class="debugger">
      {STRIDES.map((kind) => (
        <div key={kind} class="joined">
          <Button
            label={words.backwards[kind]}
            icon="previous"
            iconOnly
            testId={`back-${kind}`}
            onClick={() => stride(kind, false)}
          />
          <Button
            label={words.strides[kind]}
            hint={words.forwards[kind]}
            icon={kind}
            testId={`step-${kind}`}
            onClick={() => stride(kind, true)}
          />
        </div>
      ))}
    </div>
  );
}

export function RecursionPanel(): JSX.Element {
  const words = recursionText();
  const [current, call, disks] = [trace.value, focusedCall.value, transfer.value?.tower.disks];
  if (!current || !call || !disks) return <p class="sheet">{words.noTransfer}</p>;
  return (
    <>
      <Scope />
      <div class="sheet recursion">
        <p class="sentence" aria-live={playing.value ? "off" : "polite"} data-testid="sentence">
          {sentences()[call.line](call, current.frame(call.disks + 1))}
        </p>
        <Debugger />
        <Code call={call} />
        <div class="row spread">
          <h2>{words.stack}</h2>
          <span class="note">{words.depth(disks - current.activeDisks + 1)}</span>
        </div>
      </div>
      <div class="stack">
        <CallList
          label={words.stack}
          trace={current}
          disks={disks}
          rowHeight={26}
          testId="frame"
          content={stackRow}
        />
      </div>
    </>
  );
}
