import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { movesText } from "../../text/moves";
import { Choice } from "../../widgets/Choice";
import { Download } from "./Download";
import { JudgeAnswer } from "./JudgeAnswer";
import { MoveList } from "./MoveList";

const PAGES = { list: MoveList, judge: JudgeAnswer, download: Download };

const movesPage = signal<keyof typeof PAGES>("list");

export function MovesPanel(): JSX.Element {
  const Page = PAGES[movesPage.value];
  return (
    <>
      <div class="panel-bar">
        <Choice
          label={movesText().show}
          options={["list", "judge", "download"] as const}
          chosen={movesPage.value}
          name={(page) => movesText().pages[page]}
          onChoose={(page) => {
            movesPage.value = page;
          }}
        />
      </div>
      <Page />
    </>
  );
}
