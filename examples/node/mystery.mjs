// Plays the detective in the WebAssembly engine, always taking the hint.
//
//   scripts/build-wasm.sh dist/wasm && node examples/node/mystery.mjs dist/wasm
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

// A project that keeps the engine's files beside its own imports "./dialogsim.mjs".
const { load } = await import(pathToFileURL(resolve(process.argv[2] ?? ".", "dialogsim.mjs")));

const engine = await load();
const { player_id: id } = engine.call("new", { seed: 7, player: "detective" });

for (let step = {}; !step.done; ) {
  if (step.waiting) {
    const { choices } = engine.call("choices", { id });
    step = engine.call("choose", { id, choice: choices.find((choice) => choice.best).id });
  } else {
    step = engine.call("step", { id });
  }
  for (const { speaker, text } of step.lines) console.log(speaker ? `${speaker}: ${text}` : text);
}

const { player, accused, notebook } = engine.call("view", { id });
console.log(`${player} accused ${accused}, with ${notebook.length} entries in her notebook.`);
