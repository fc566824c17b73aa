import { build } from "./toolchain/pipeline.mjs";
import { main } from "./toolchain/programs.mjs";

main(build);
