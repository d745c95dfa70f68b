// `run.mjs SIMD` checks that module. `run.mjs SIMD PLAIN N FORMAT SHARDS` times one count on its two
// back ends and in a module built without simd128, in turns.
import { readFileSync } from "node:fs";

const ROUNDS = 7;
const host = { print_byte: (byte) => process.stderr.write(Uint8Array.of(byte)) };
const load = async (path) => (await WebAssembly.instantiate(readFileSync(path), { host })).instance.exports;

const [simdPath, plainPath, ...work] = process.argv.slice(2);
const simd = await load(simdPath);
if (plainPath === undefined) {
    console.log(`simd128 agrees on ${simd.check()} boards and records`);
} else {
    const ways = [[simd, false], [await load(plainPath), true], [simd, true]];
    const times = ways.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
        ways.forEach(([module, isPortable], way) => {
            const start = performance.now();
            module.count(...work.map(Number), isPortable);
            times[way].push(performance.now() - start);
        });
    }
    const [ours, ...others] = times.map((all) => all.sort((a, b) => a - b)[ROUNDS >> 1]);
    console.log([...work, ours.toFixed(0), ...others.map((time) => (time / ours).toFixed(2))].join());
}
