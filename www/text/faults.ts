// The core's refusals, in words.

import type { Fault, NumberFault } from "../core";
import { bilingual } from "./language";
import { brief, grouped } from "./numbers";

/** One wording for each code, given the fault that carries it. */
type Wordings = { [Code in Fault["code"]]: (fault: Fault & { code: Code }) => string };

const causes = bilingual<Wordings>(
  {
    empty: () => "Type a number.",
    unexpected: ({ found }) => `“${found}” is not a number, or is out of place.`,
    incomplete: () => "The expression is not finished.",
    ambiguous: ({ found }) => `“${found}” is ambiguous: its marks could group digits or start a fraction.`,
    "not-whole": () => "That is not a whole number.",
    negative: () => "That is negative.",
    zero: () => "Zero is too small.",
    "too-large": () => "That is too large.",
    "division-by-zero": () => "That divides by zero.",
    "no-total": () => "“last” and “%” can only name a move.",
    "too-long": ({ limit }) => `The text is longer than ${limit >> 20} MB.`,
    "too-deep": ({ limit }) => `Brackets nest more than ${limit} deep.`,
    "too-many-operators": ({ limit }) => `There are more than ${limit} operators.`,
    overflow: ({ limit }) => `A value in it is larger than 2^${limit}.`,
    "not-a-peg": ({ found }) => `“${found}” is not a peg. The pegs are 1, 2, 3 or A, B, C.`,
    "wrong-type": () => "That kind of value cannot be used here.",
  },
  {
    empty: () => "수를 입력하세요.",
    unexpected: ({ found }) => `“${found}” 부분을 수로 읽을 수 없습니다.`,
    incomplete: () => "식이 끝나지 않았습니다.",
    ambiguous: ({ found }) => `“${found}”의 기호가 자릿수 구분인지 소수점인지 알 수 없습니다.`,
    "not-whole": () => "정수가 아닙니다.",
    negative: () => "음수는 쓸 수 없습니다.",
    zero: () => "0은 쓸 수 없습니다.",
    "too-large": () => "너무 큽니다.",
    "division-by-zero": () => "0으로 나눌 수 없습니다.",
    "no-total": () => "“last”와 “%”는 이동 번호에만 쓸 수 있습니다.",
    "too-long": ({ limit }) => `입력이 ${limit >> 20}MB보다 깁니다.`,
    "too-deep": ({ limit }) => `괄호가 ${limit}겹보다 깊습니다.`,
    "too-many-operators": ({ limit }) => `연산자가 ${limit}개보다 많습니다.`,
    overflow: ({ limit }) => `식 안에 2^${limit}보다 큰 값이 있습니다.`,
    "not-a-peg": ({ found }) => `“${found}” 기둥은 없습니다. 기둥은 1, 2, 3 또는 A, B, C입니다.`,
    "wrong-type": () => "여기에는 쓸 수 없는 값입니다.",
  },
);

export const faultText = bilingual(
  {
    range: ({ least, most }: NumberFault) =>
      most === 0n
        ? "The start is the goal, so there are no moves."
        : `The range is ${grouped(least)} to ${brief(most)}.`,
    oneOf: (options: readonly string[]) => `It must be one of: ${options.join(", ")}.`,
    inJudgeInput: (cause: string) => `Two numbers here are read as N and K. ${cause}`,
    inLink: (key: string, cause: string) => `The link has a bad “${key}”. ${cause}`,
  },
  {
    range: ({ least, most }) =>
      most === 0n
        ? "시작과 목표가 같아 이동이 없습니다."
        : `${grouped(least)}부터 ${brief(most)}까지 쓸 수 있습니다.`,
    oneOf: (options) => `${options.join(", ")} 중 하나여야 합니다.`,
    inJudgeInput: (cause) => `이 칸의 두 수는 N과 K로 읽습니다. ${cause}`,
    inLink: (key, cause) => `링크의 “${key}” 값이 잘못되었습니다. ${cause}`,
  },
);

export function describeFault(fault: Fault): string {
  const cause = (causes()[fault.code] as (fault: Fault) => string)(fault);
  return "least" in fault ? `${cause} ${faultText().range(fault)}` : cause;
}
