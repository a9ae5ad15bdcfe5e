// dialogsim for browsers, workers and Node. docs/engines.md lists the methods.
import "./wasm_exec.js";

/** The error that a method replied with. */
export class DialogsimError extends Error {
  constructor({ code, message }) {
    super(message);
    this.name = "DialogsimError";
    this.code = code;
  }
}

let loaded = 0;

/** Starts an engine from dialogsim.wasm: its URL, or its bytes. */
export async function load(wasm = new URL("dialogsim.wasm", import.meta.url)) {
  const go = new globalThis.Go();
  const name = `dialogsim_export_${++loaded}`;
  go.env = { DIALOGSIM_EXPORT: name };
  const { instance } = await WebAssembly.instantiate(await bytesOf(wasm), go.importObject);
  go.run(instance); // returns when main has set the export and begun to wait
  const handle = globalThis[name];
  delete globalThis[name];
  if (!handle) throw new Error("that WebAssembly module is not dialogsim");

  return {
    handle,
    call(method, params = {}) {
      const reply = JSON.parse(handle(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }, bigAsText)));
      if (reply.error) throw new DialogsimError(reply.error);
      return reply.result;
    },
  };
}

// A seed may be a BigInt, which JSON has no place for.
function bigAsText(_key, value) {
  return typeof value === "bigint" ? value.toString() : value;
}

async function bytesOf(wasm) {
  if (typeof wasm !== "string" && !(wasm instanceof URL)) return wasm;
  if (globalThis.process?.versions?.node && !/^https?:/.test(wasm)) {
    const { readFile } = await import(/* webpackIgnore: true */ "node:fs/promises");
    return readFile(/^file:/.test(wasm) ? new URL(wasm) : wasm);
  }
  const response = await fetch(wasm);
  if (!response.ok) throw new Error(`could not fetch ${wasm}: status ${response.status}`);
  return response.arrayBuffer();
}
