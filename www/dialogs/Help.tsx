import type { JSX } from "preact";
import { stopPresenting } from "../browser/fullscreen";
import { BUGGY_LISTS, openExample } from "../state/check";
import { openLink } from "../state/link";
import { dialog, embedded, view } from "../state/settings";
import { helpText } from "../text/help";
import { shellText } from "../text/shell";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";

const NUMBER_FORMS = ["1,048,575", "2^59+1", "(2^64-1)/3", "1e18", "0xff", "50%", "last"];

const EXAMPLES = {
  recursion: () => openLink("#n=3&k=0&view=recursion"),
  legend: () => openLink("#n=64&k=2^63"),
  far: () => openLink("#n=60&k=1e18&view=why"),
  buggy: () => openExample(BUGGY_LISTS.illegal),
};

function show(example: () => unknown): void {
  dialog.value = null;
  stopPresenting();
  example();
  // On a small screen the panel is under the fold.
  if (view.value !== "moves") requestAnimationFrame(() => document.querySelector(".tabs")?.scrollIntoView());
}

export function Help(): JSX.Element {
  const words = helpText();
  return (
    <Dialog title={shellText().help}>
      <p>{words.rules}</p>
      {!embedded.value && (
        <div class="examples">
          {(["recursion", "legend", "far", "buggy"] as const).map((name) => (
            <Button key={name} label={words.examples[name]} onClick={() => show(EXAMPLES[name])} />
          ))}
        </div>
      )}
      <h3>{words.numbers}</h3>
      <p class="row">
        {NUMBER_FORMS.map((form) => (
          <code key={form}>{form}</code>
        ))}
      </p>
      <h3>{words.keys}</h3>
      <dl class="shortcuts">
        {Object.entries(words.shortcuts).map(([keys, action]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
