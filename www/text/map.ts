import { bilingual } from "./language";
import { brief, superscript } from "./numbers";

export const mapText = bilingual(
  {
    intro: (disks: number) =>
      `Each of the 3${superscript(disks)} positions is a point, and each move is a step to a neighbour. Click the route to jump, or anywhere else to go there.`,
    picture: "Map of all positions",
    solution: "solution",
    line: "side line",
    onSolution: (k: bigint) => (k ? `move ${brief(k)} of the solution` : "the start"),
    offSolution: "off the solution",
    jump: "Jump there",
    clickToJump: (k: bigint) => `click to jump to ${k ? `move ${brief(k)}` : "the start"}`,
    clickToTravel: "click to take the shortest way there",
    travel: "Go to a position",
  },
  {
    intro: (disks) =>
      `배치 3${superscript(disks)}가지가 저마다 점 하나이고, 이동은 이웃한 점으로 가는 한 걸음입니다. 경로를 누르면 그 이동으로, 다른 곳을 누르면 그 배치로 갑니다.`,
    picture: "모든 배치의 지도",
    solution: "정답 풀이",
    line: "내 수순",
    onSolution: (k) => (k ? `정답 풀이의 ${brief(k)}번째 이동` : "시작 배치"),
    offSolution: "정답 풀이에서 벗어남",
    jump: "그리로 가기",
    clickToJump: (k) => `누르면 ${k ? `${brief(k)}번째 이동` : "처음"}으로`,
    clickToTravel: "누르면 최단 경로로 이동",
    travel: "원하는 배치로 가기",
  },
);
