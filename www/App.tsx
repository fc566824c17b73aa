import type { JSX } from "preact";
import { Board } from "./board/Board";
import { Announcer } from "./controls/Announcer";
import { Caption } from "./controls/Caption";
import { HandBar } from "./controls/HandBar";
import { Header } from "./controls/Header";
import { Speed } from "./controls/Speed";
import { Transport } from "./controls/Transport";
import { Help } from "./dialogs/Help";
import { Lines } from "./dialogs/Lines";
import { Setup } from "./dialogs/Setup";
import { Share } from "./dialogs/Share";
import { Panels } from "./panels/Panels";
import { showsRecursion } from "./state/recursion";
import { dialog } from "./state/settings";
import { CallTree } from "./timeline/CallTree";
import { Timeline } from "./timeline/Timeline";

const DIALOGS = { help: Help, setup: Setup, share: Share, lines: Lines };

function OpenDialog(): JSX.Element | null {
  const Open = dialog.value && DIALOGS[dialog.value];
  return Open && <Open />;
}

export function App(): JSX.Element {
  return (
    <div class="app">
      <Header />
      <main>
        <div class="stage card">
          <Board />
          <div class="deck">
            <Caption />
            <div class="playback">
              <Transport />
              <Speed />
            </div>
            <HandBar />
          </div>
        </div>
        <div class="time card">
          <Timeline />
          {showsRecursion.value && <CallTree />}
        </div>
        <Panels />
        <Announcer />
        <OpenDialog />
      </main>
    </div>
  );
}
