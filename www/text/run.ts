// What a run of the user's program showed. "Line" is always a line of the source here, unless it says "of the output".

import { type Ending, MOST_MEMORY_MB, MOST_OUTPUT_MB, MOST_SECONDS } from "../../runners/protocol";
import type { FailedCall, Finding } from "../core";
import { brokenRuleInKorean, describeFinding } from "./findings";
import { bilingual } from "./language";
import { brief, counted, grouped, ordinalKo } from "./numbers";

export const runText = bilingual(
  {
    program: "(program)",
    outOfDate: "Out of date. Run it again.",
    atLine: (line: number) => `Line ${line}`,
    wrongMove: "Wrong move",
    unlikeTheJudges: (problem: string) => `Not the answer to “${problem}”`,
    checkAs: (problem: string) => `Check it as “${problem}”`,
    answers: {
      "right-count": "The count is right, but there are no moves",
      none: "No moves",
      unrelated: "The program has ended",
    },
    more: "More about this run",
    disksFromCode: (disks: number) => `N = ${grouped(disks)}, taken from the code`,
    outOfRange: (disks: string) =>
      `The input is ${disks}. The board cannot have that number of disks, so there is no verdict.`,
    mayEcho: "That number may only be N, printed back. Remove that line to be sure.",
    mayLackMoves:
      "The moves that I could read are right, but there may be others. To be sure, print the moves and nothing else.",
    lastOfSeveral: "The program solves the puzzle more than once. Only the last time was checked.",
    leftOut: (lines: number[]) =>
      `What line${lines.length > 1 ? "s" : ""} ${lines.join(", ")} printed was not read as moves. A judge would not accept it.`,
    neverCalled: "The function is defined, but never called.",
    addCall: "Add this call, to edit",
    endings: {
      finished: "",
      exit: "",
      error: "The program ended with an error",
      compile: "It does not compile",
      input: "The input ran out",
      unsupported: "This page cannot run that",
      memory: "Out of memory",
      output: "Too much output",
      crash: "It crashed",
      time: "Time limit exceeded",
      stopped: "Stopped",
    },
    causes: (message: string): Partial<Record<Ending["cause"], string>> => ({
      exit: "The program ended itself, with exit().",
      input: "The program asked for more input than the Input box holds.",
      unsupported: `This page has no ${message}. If the name is right, that is a limit of the page.`,
      memory: `The program was stopped at ${MOST_MEMORY_MB} MB of memory.`,
      output: `The program was stopped when it had printed ${MOST_OUTPUT_MB} MB.`,
      crash: "The next run starts from the beginning.",
      time: `The program was stopped after ${MOST_SECONDS} seconds.`,
      stopped: "What the program did until then is kept.",
    }),
    cautions: {
      shift:
        "shifted a number past its last bit. 1<<n fits an int only up to n = 30, and 1LL<<n up to n = 62.",
      overflow:
        "made a number that is too large for its type. An int ends near 2^31, and a long long near 2^63.",
      pow: "worked with a double past 2^53, as pow(2, n) - 1 does. A double that large cannot hold every whole number.",
      cast: "turned a floating-point number into a type that is too small for it.",
      bounds: "used an index outside its array.",
      format: "gives printf or scanf a value of another type than its format names.",
      "no-return": "can end a function that is not void with no return. On a judge, that often crashes.",
      unset: "uses a variable that was never given a value. On a judge it may hold anything.",
      "void-main": "has void main. A judge needs int main.",
      "long-double": "uses long double, which is more exact here than on a judge.",
      "mixed-output":
        "turns off sync_with_stdio, so on a judge printf and cout may print in another order than here.",
    },
    cut: (steps: number) =>
      `The first ${counted(steps, "step")} are recorded. The output after them was still checked.`,
    untied:
      "The moves were printed together, so it is not known which line made each one. You can still step through the code.",
    readOffLists: "The moves were read from the program’s own lists of disks.",
    oneMove: (k: bigint, isRight: boolean) =>
      `The program printed ${isRight ? "move" : "something other than move"} ${brief(k)}.`,
    showRun: "Show this run on the board",
    toFault: "Go to the wrong move",
    toError: "Go to the error",
    toEnd: "Go to the end",
    begins: "The program begins.",
    ends: "The program ends.",
    failsHere: "The program ends here, with the error.",
    recordEnds: "The recorded steps end here.",
    called: (call: string) => `${call} is called.`,
    next: (line: number) => `Line ${line} runs next.`,
    moved: (line: number, k: bigint) => `Line ${line} has made move ${brief(k)}.`,
    returns: (call: string, value: string) => `${call} returns${value && ` ${value}`}.`,
    resumes: (call: string) => `Back in ${call}, which continues with its own values.`,
    pastIllegal: "The board stays where the illegal move left it.",
  },
  {
    program: "(프로그램)",
    outOfDate: "예전 결과입니다. 다시 실행하세요.",
    atLine: (line) => `${line}행`,
    wrongMove: "잘못 옮겼습니다",
    unlikeTheJudges: (problem) => `‘${problem}’의 정답과 다릅니다`,
    checkAs: (problem) => `‘${problem}’로 채점하기`,
    answers: {
      "right-count": "횟수는 맞지만 이동이 없습니다",
      none: "이동이 없습니다",
      unrelated: "실행이 끝났습니다",
    },
    more: "자세히",
    disksFromCode: (disks) => `코드에 적힌 N = ${grouped(disks)} 기준`,
    outOfRange: (disks) => `입력이 ${disks}입니다. 그 개수의 원판은 놓을 수 없어서 판정하지 않습니다.`,
    mayEcho: "그 수는 N을 그대로 출력한 것일 수도 있습니다. 그 줄을 지우고 다시 확인해 보세요.",
    mayLackMoves:
      "읽어 낸 이동은 모두 맞지만, 읽지 못한 이동이 더 있을 수 있습니다. 이동만 출력해서 다시 확인해 보세요.",
    lastOfSeveral: "프로그램이 퍼즐을 여러 번 풉니다. 그중 마지막 풀이만 검사했습니다.",
    leftOut: (lines) =>
      `${lines.join(", ")}행의 출력은 이동으로 읽지 않았습니다. 채점 사이트에 낼 때는 지우세요.`,
    neverCalled: "함수를 정의만 하고 호출하지 않았습니다.",
    addCall: "이 호출을 넣고 고쳐 쓰기",
    endings: {
      finished: "",
      exit: "",
      error: "오류로 끝났습니다",
      compile: "컴파일되지 않습니다",
      input: "입력이 모자랍니다",
      unsupported: "이 페이지에서는 실행할 수 없습니다",
      memory: "메모리 초과",
      output: "출력 초과",
      crash: "실행이 비정상적으로 끝났습니다",
      time: "시간 초과",
      stopped: "중지했습니다",
    },
    causes: (message) => ({
      exit: "프로그램이 exit()로 스스로 끝났습니다.",
      input: "입력 칸에 있는 것보다 더 많은 입력을 읽으려 했습니다.",
      unsupported: `이 페이지에는 ${message} 기능이 없습니다. 이름이 맞다면 이 페이지의 한계입니다.`,
      memory: `메모리를 ${MOST_MEMORY_MB}MB까지 써서 멈췄습니다.`,
      output: `출력이 ${MOST_OUTPUT_MB}MB에 이르러 멈췄습니다.`,
      crash: "다음 실행은 새로 시작합니다.",
      time: `${MOST_SECONDS}초가 지나 멈췄습니다.`,
      stopped: "그때까지 실행한 내용은 남아 있습니다.",
    }),
    cautions: {
      shift: "비트 이동이 범위를 넘었습니다. 1<<n은 n = 30까지, 1LL<<n은 n = 62까지만 됩니다.",
      overflow: "수가 자료형의 범위를 넘었습니다. int는 약 2^31, long long은 약 2^63까지입니다.",
      pow: "pow(2, n) - 1처럼 2^53을 넘는 double로 계산했습니다. 그만큼 큰 double은 정수를 정확히 담지 못합니다.",
      cast: "부동소수점 수를 그보다 작은 자료형으로 바꿨습니다.",
      bounds: "배열의 범위를 벗어난 인덱스를 썼습니다.",
      format: "printf나 scanf의 서식과 값의 자료형이 다릅니다.",
      "no-return":
        "void가 아닌 함수가 return 없이 끝날 수 있습니다. 채점 사이트에서는 런타임 에러가 나기 쉽습니다.",
      unset: "값을 넣은 적이 없는 변수를 씁니다. 채점 사이트에서는 어떤 값이 들어 있을지 모릅니다.",
      "void-main": "void main을 썼습니다. 채점 사이트에서는 int main이어야 합니다.",
      "long-double": "long double은 여기서 채점 사이트보다 더 정밀합니다.",
      "mixed-output":
        "sync_with_stdio를 껐으므로, 채점 사이트에서는 printf와 cout의 출력 순서가 달라질 수 있습니다.",
    },
    cut: (steps) => `처음 ${grouped(steps)}단계까지 기록했습니다. 그 뒤의 출력도 채점했습니다.`,
    untied:
      "이동을 한꺼번에 출력해서 어느 줄이 만든 이동인지는 알 수 없습니다. 코드는 한 줄씩 따라갈 수 있습니다.",
    readOffLists: "프로그램 안의 기둥이 바뀌는 것을 보고 이동을 읽었습니다.",
    oneMove: (k, isRight) => `${ordinalKo(k)} 이동${isRight ? "을 맞게" : "과 다른 것을"} 출력했습니다.`,
    showRun: "이 실행을 판에서 보기",
    toFault: "틀린 이동 보기",
    toError: "오류 난 곳 보기",
    toEnd: "끝으로 가기",
    begins: "프로그램을 시작합니다.",
    ends: "프로그램이 끝났습니다.",
    failsHere: "여기서 오류가 나서 끝났습니다.",
    recordEnds: "기록은 여기까지입니다.",
    called: (call) => `${call} 호출을 시작합니다.`,
    next: (line) => `${line}행을 실행할 차례입니다.`,
    moved: (line, k) => `${line}행이 ${ordinalKo(k)} 이동을 했습니다.`,
    returns: (call, value) => `${call} 호출이 끝납니다.${value && ` 반환값: ${value}`}`,
    resumes: (call) => `${call}에 돌아와, 자기 값 그대로 이어 갑니다.`,
    pastIllegal: "판은 규칙에 어긋난 이동 직전에 멈춰 있습니다.",
  },
);

function failedCallInEnglish({ label, disks, to, fault }: FailedCall): string {
  const [them, promised] = [
    disks === 1 ? "it" : "them",
    `${label} should leave ${counted(disks, "disk")} on ${to}`,
  ];
  if (disks === 0) return `${label} has no disk to move, and still made a move.`;
  if (fault.kind === "wrong-peg") return `${promised}, and left ${them} on ${fault.peg}.`;
  if (fault.kind === "disk-out-of-place") return `${promised}, and left disk ${fault.disk} on ${fault.peg}.`;
  if (fault.kind === "too-many-moves")
    return `${promised}, and did, but took ${counted(fault.moves, "move")}, which is too many.`;
  return `${promised}, and tried ${fault.from} → ${fault.to}, which its own disks do not allow.`;
}

function failedCallInKorean({ label, disks, to, fault }: FailedCall): string {
  const promised = `${label} 호출은 원판 ${disks}개를 ${to}에 옮겨 놓아야 하는데,`;
  if (disks === 0) return `${label} 호출은 옮길 원판이 없는데도 이동을 했습니다.`;
  if (fault.kind === "wrong-peg") return `${promised} ${fault.peg}에 두었습니다.`;
  if (fault.kind === "disk-out-of-place")
    return `${promised} ${fault.disk}번 원판을 ${fault.peg}에 두었습니다.`;
  if (fault.kind === "too-many-moves")
    return `${promised} 그러느라 ${grouped(fault.moves)}번이나 옮겼습니다.`;
  return `${promised} 맡은 원판으로는 할 수 없는 ${fault.from} → ${fault.to} 이동을 했습니다.`;
}

export const describeFailedCall = (failed: FailedCall): string =>
  bilingual(failedCallInEnglish, failedCallInKorean)()(failed);

/** The checker's lines are those of the output, which beside a program would be taken for its own. */
function findingInEnglish(finding: Finding): string {
  const { found, english } = finding;
  if (found.code === "illegal")
    return `${found.followsDetour ? "Later, move" : "Move"} ${grouped(found.moves)}, ${found.from} → ${found.to}, is illegal${english.slice(english.indexOf("): ") + 1)}`;
  if (found.code !== "detour") return english.replace(/\b(line \d+)/i, "$1 of the output");
  const instead = found.right
    ? `the shortest way is ${found.right.join(" → ")}`
    : "the tower is already in place";
  return `Move ${grouped(found.moves)} is ${found.made.join(" → ")}, but ${instead}.`;
}

function findingInKorean(finding: Finding): string {
  const { found } = finding;
  if (found.code === "illegal")
    return `${found.followsDetour ? "그 뒤 " : ""}${ordinalKo(found.moves)} 이동(${found.from} → ${found.to}): ${brokenRuleInKorean(found.breach, found.from)}`;
  if (found.code !== "detour") return describeFinding(finding).replace(/\d+행/, "출력 $&");
  const instead = found.right ? `최단 경로는 ${found.right.join(" → ")}입니다` : "탑은 이미 다 옮겼습니다";
  return `${ordinalKo(found.moves)} 이동이 ${found.made.join(" → ")}인데, ${instead}.`;
}

export const describeRunFinding = (finding: Finding): string =>
  bilingual(findingInEnglish, findingInKorean)()(finding);
