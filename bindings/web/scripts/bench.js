// Times the built page against the native calculator: `node scripts/bench.js PARTIZAN [EXPR...]`.
// Each figure is the best of three runs, each with a new process or a newly compiled engine.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";

const EXPRESSIONS = [
  "mean(tiontobl(12))",
  "outcome(tiontobl(21))",
  "mean(snort(path(26)))",
  "mean(domineering(6,6))",
  "outcome(domineering(8,8))",
  "cram(4,9)",
  "outcome(clobber(3,8))",
  'mean(amazons("x.......|o......."))',
  "outcome(nogo(3,6))",
  "tiling_number(rect(6,7))",
  "margin(dots_and_boxes(3,4))",
  "winning_moves(hex(6), left)",
  "outcome(tic_tac_toe(4,3))",
];

async function bestOfThree(time) {
  const times = [await time(), await time(), await time()];
  return Math.min(...times) / 1000;
}

function timeNative(program, line) {
  const start = performance.now();
  execFileSync(program, ["eval", "--max-memory", "1G", "--", line]);
  return performance.now() - start;
}

/** From Enter to the result, as a user waits for it. */
async function timePage(address, line) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  await page.goto(address);
  const prompt = page.getByRole("combobox", { name: "Expression" });
  await prompt.fill("0");
  await prompt.press("Enter");
  await page.locator(".answer").waitFor();
  await prompt.fill(line);
  const time = await prompt.evaluate(
    (field) =>
      new Promise((resolve) => {
        const { document, KeyboardEvent, MutationObserver, performance } = globalThis;
        const start = performance.now();
        const check = () =>
          document.querySelectorAll(".answer")[1] && resolve(performance.now() - start);
        new MutationObserver(check).observe(document.body, { childList: true, subtree: true });
        field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      }),
  );
  await browser.close();
  return time;
}

const [program, ...chosen] = process.argv.slice(2);
if (program === undefined) throw new Error("usage: node scripts/bench.js PARTIZAN [EXPR...]");
const server = spawn(process.execPath, [join(import.meta.dirname, "serve.js"), "0"]);
try {
  const address = String(await once(server.stdout, "data")).trim();
  for (const line of chosen.length > 0 ? chosen : EXPRESSIONS) {
    const native = await bestOfThree(() => timeNative(program, line));
    const page = await bestOfThree(() => timePage(address, line));
    const figures = [`${native.toFixed(2)} s`, `${page.toFixed(2)} s`, (page / native).toFixed(1)];
    process.stdout.write(`| \`${line}\` | ${figures.join(" | ")} |\n`);
  }
} finally {
  server.kill();
}
