import { build } from "./toolchain/pipeline.mjs";
import { main } from "./toolchain/programs.mjs";

main(async () => {
  await build();
  await import("../js/serve.js");
});
