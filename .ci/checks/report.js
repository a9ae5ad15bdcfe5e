// Run by report.sh, with the folder of its pages and perhaps a file for a screenshot.
"use strict";

const assert = require("node:assert/strict");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const [folder, screenshot] = process.argv.slice(2);
const trace = require(join(folder, "case.json"));
const spoken = trace.turns.filter((turn) => turn.text);
const lies = spoken.filter((turn) => turn.lie);
const complaints = [];

async function open(browser, name, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 800 }, offline: true, ...options });
  const url = pathToFileURL(join(folder, name)).href;
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url() === url || complaints.push(`fetched ${request.url()}`));
  await page.goto(url);
  return page;
}

async function clickOnALie(page) {
  const options = (turn) => trace.options.filter((option) => option.turn === turn.turn).length;
  const lie = lies.reduce((a, b) => (Math.abs(options(b) - 5) < Math.abs(options(a) - 5) ? b : a)); // five fill a screenshot
  const line = page.locator(`#turn-${lie.turn}`);
  assert(await line.locator(".why").isHidden());
  await line.locator("summary").click();
  assert(await line.locator(".why").isVisible());
  assert.equal(await line.locator("tbody tr").count(), options(lie));
  assert((await line.locator("tbody tr").first().textContent()).includes(lie.text));
  return lie;
}

async function useThePage(browser) {
  const page = await open(browser, "case.html");
  assert.equal(await page.locator(".line").count(), spoken.length);
  assert.equal(await page.locator("summary mark").count(), lies.length);

  const lie = await clickOnALie(page);
  assert((await page.locator(".arrow.current title").textContent()).startsWith(`${lie.speaker} to ${lie.listener}.`));
  if (screenshot) {
    await page.evaluate((id) => scrollBy(0, document.getElementById(id).getBoundingClientRect().top - 190), `turn-${lie.turn}`);
    await page.locator(`#turn-${lie.turn} summary`).hover();
    await page.screenshot({ path: screenshot });
  }

  const other = await page.locator("#holder option").last().textContent();
  await page.selectOption("#holder", other);
  assert.equal(await page.locator("#chart svg").getAttribute("aria-label"), `${other}'s suspicion over time`);

  await page.locator("#chart svg").click({ position: { x: 400, y: 5 } });
  assert(await page.locator(`#turn-${spoken.at(-1).turn} .why`).isVisible());

  await page.setViewportSize({ width: 380, height: 700 });
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page is wider than a phone");
}

async function main() {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    await useThePage(browser);
    await clickOnALie(await open(browser, "case.html", { javaScriptEnabled: false }));
    const page = await open(browser, "markup.html");
    assert.match(await page.locator(".opening").textContent(), /<img src=x/);
    assert.equal(await page.locator("img").count(), 0);
    assert.deepEqual(complaints, []);
    console.log(`the report of seed ${trace.seed} works in Chromium ${browser.version()}`);
  } finally {
    await browser.close();
  }
}

main();
