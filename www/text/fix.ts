// The fix that was found for a program, and what its line did in the run.

import type { Deed, Did, Errand } from "../core";
import { bilingual } from "./language";
import { counted, grouped, ordinalKo } from "./numbers";

const listed = (numbers: number[]): string => numbers.map(grouped).join(", ");

export const fixText = bilingual(
  {
    looking: "Looking for a fix…",
    show: "Show the fix",
    apply: "Apply",
    applied: "The fix was applied.",
    undo: "Undo",
    passes: (sizes: number[]) => `With this change it was run again, and is right for N = ${listed(sizes)}.`,
    otherLines: (lines: number[]) =>
      `A change to ${lines.length > 1 ? "one of lines" : "line"} ${listed(lines)} would also fix it.`,
    missing: { above: "A line is missing above it.", below: "A line is missing below it." },
    explainedWith: (input: string) => `This is from a smaller run, on ${input}.`,
    notRerun: "One bug on this line explains all that was recorded. The program was not run again.",
    none: "No small change was found that makes it right.",
  },
  {
    looking: "고칠 곳을 찾는 중…",
    show: "고친 코드 보기",
    apply: "적용",
    applied: "고친 코드를 적용했습니다.",
    undo: "되돌리기",
    passes: (sizes) => `이렇게 고쳐서 다시 실행해 보니 N = ${listed(sizes)}에서 모두 맞았습니다.`,
    otherLines: (lines) => `대신 ${listed(lines)}행${lines.length > 1 ? " 중 한 곳" : ""}을 고쳐도 됩니다.`,
    missing: { above: "이 줄 위에 빠진 줄이 있습니다.", below: "이 줄 아래에 빠진 줄이 있습니다." },
    explainedWith: (input) => `더 작은 입력(${input})으로 실행한 내용입니다.`,
    notRerun: "이 줄의 버그 하나로 기록된 내용이 모두 설명됩니다. 프로그램을 다시 실행해 보지는 않았습니다.",
    none: "조금만 고쳐서 맞게 만드는 방법은 찾지 못했습니다.",
  },
);

function sentInEnglish(sent: Errand, must: Errand): string {
  const did = `this call sent ${counted(sent.disks, "disk")} from ${sent.from} to ${sent.to}, but`;
  const way = `${sent.from === must.from ? "" : `from ${must.from} `}to ${must.to}`;
  if (sent.disks === must.disks) return `${did} ${must.disks === 1 ? "it" : "they"} must go ${way}`;
  const isSameWay = sent.from === must.from && sent.to === must.to;
  return `${did} it must send ${grouped(must.disks)}${isSameWay ? "" : ` ${way}`}`;
}

function didInEnglish(what: Did): string {
  switch (what.did) {
    case "sent":
      return sentInEnglish(what.sent, what.must);
    case "called":
      return `this line called ${what.call}`;
    case "took":
      return `in its first call, this function took ${what.values || "nothing"}`;
    case "moved":
      return `this line made move ${grouped(what.number)}, ${what.from} → ${what.to}`;
    case "printed":
      return `this line printed “${what.text}”`;
    case "set":
      return `this line set ${what.name} to ${what.value}`;
    case "returned":
      return `the call ended on this line, and returned ${what.value || "nothing"}`;
    case "went-on":
      return `this line ran, and the program went on to line ${what.line}`;
    case "chose":
      return `this line led on to line ${what.line}, but it must lead to line ${what.must}`;
    case "ended":
      return "the program ended after this line";
    case "stopped":
      return "the run ended before this line was done";
    case "never-ran":
      return "this line never ran";
  }
}

function didInKorean(what: Did): string {
  const errand = ({ disks, from, to }: Errand): string =>
    `원판 ${grouped(disks)}개를 ${from} → ${to} 방향으로`;
  switch (what.did) {
    case "sent":
      return `이 호출은 ${errand(what.sent)} 보냈지만, ${errand(what.must)} 보내야 합니다`;
    case "called":
      return `이 줄은 ${what.call} 호출을 했습니다`;
    case "took":
      return `이 함수가 처음 받은 값은 ${what.values ? `${what.values}입니다` : "없습니다"}`;
    case "moved":
      return `이 줄은 ${ordinalKo(what.number)} 이동(${what.from} → ${what.to})을 했습니다`;
    case "printed":
      return `이 줄이 출력한 것은 “${what.text}”입니다`;
    case "set":
      return `이 줄이 ${what.name}에 넣은 값은 ${what.value}입니다`;
    case "returned":
      return `이 줄에서 호출이 끝났고, 반환값은 ${what.value ? `${what.value}입니다` : "없습니다"}`;
    case "went-on":
      return `이 줄 다음에 ${what.line}행으로 넘어갔습니다`;
    case "chose":
      return `이 줄 다음에 ${what.line}행으로 넘어갔지만, ${what.must}행으로 가야 합니다`;
    case "ended":
      return "이 줄을 끝으로 프로그램이 끝났습니다";
    case "stopped":
      return "이 줄을 마치기 전에 실행이 끝났습니다";
    case "never-ran":
      return "이 줄은 한 번도 실행되지 않았습니다";
  }
}

export const describeDeed = ({ within, what }: Deed): string =>
  bilingual(
    () => `${within && `in ${within}, `}${didInEnglish(what)}.`.replace(/^./, (first) => first.toUpperCase()),
    () => `${within && `${within} 실행 중 `}${didInKorean(what)}.`,
  )()();
