// `dialogsim rpc` for the WebAssembly engine in a folder.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const { load } = await import(pathToFileURL(resolve(process.argv[2], "dialogsim.mjs")));
const engine = await load();
for (const request of readFileSync(0, "utf8").trimEnd().split("\n")) console.log(engine.handle(request));
