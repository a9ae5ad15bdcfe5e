// Tests the wrapper in the folder that scripts/build-wasm.sh made.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { load, DialogsimError } = await import(pathToFileURL(resolve(folder, "dialogsim.mjs")));
const wasm = resolve(folder, "dialogsim.wasm");
const [engine, other] = await Promise.all([load(wasm), load(await readFile(wasm))]);
const failsWith = (code) => (error) => error instanceof DialogsimError && error.code === code;

const { id } = engine.call("new", { seed: 2n ** 64n - 1n, suspects: 3 });
assert.equal(engine.call("truth", { id }).seed, "18446744073709551615");
assert.throws(() => other.call("step", { id }), failsWith(-32001));
assert.throws(() => engine.call("new", { scenario: folder }), failsWith(-32602));
assert.equal(JSON.parse(engine.handle(7)).error.code, -32600);
assert.equal(engine.handle('{"jsonrpc": "2.0", "method": "methods"}'), null);

const files = { "plot.yaml": "cast: {suspects: [{name: Zoë}, {name: 李}]}\nfacts: {debt: {each: suspect}}" };
const own = other.call("new", { scenario: { name: "own", files } });
assert.deepEqual(other.call("cast", { id: own.id }).cast.map((c) => c.name).sort(), ["Zoë", "李"]);
