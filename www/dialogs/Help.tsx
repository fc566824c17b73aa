import type { JSX } from "preact";
import { helpText } from "../text/help";
import { shellText } from "../text/shell";
import { Dialog } from "../widgets/Dialog";

const NUMBER_FORMS = ["1,048,575", "2^59+1", "(2^64-1)/3", "1e18", "0xff", "50%", "last"];

export function Help(): JSX.Element {
  const words = helpText();
  return (
    <Dialog title={shellText().help}>
      <p>{words.rules}</p>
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
