// A web host that tests can publish to, and make misbehave.
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { packageSite } from "../../scripts/lib/package.mjs";
import { test as base, expect, inProject } from "./support.js";

class Host {
  /** The path of each request so far. */
  asked = [];
  /** Gets each request first. It may wait, and returns true if it has answered. */
  intercept = async () => false;

  constructor(testInfo) {
    this.source = testInfo.outputPath("source");
    this.folder = testInfo.outputPath("site");
  }

  async listen() {
    const files = sirv(this.folder, { dev: true });
    this.server = createServer(async (request, response) => {
      this.asked.push(request.url);
      if (!(await this.intercept(request.url, response))) files(request, response);
    });
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}/`;
  }

  /** Publishes the built app as a version that says `name` in its description. */
  publish(name) {
    cpSync(inProject("target/site"), this.source, { recursive: true });
    const page = `${this.source}/index.html`;
    writeFileSync(page, readFileSync(page, "utf8").replace(/(name="description" content=")[^"]*/, `$1${name}`));
    packageSite(this.source, this.folder);
  }

  /** As if the network were gone, until `intercept` is set again. */
  unplug() {
    this.intercept = async (_, response) => response.destroy();
  }

  plugIn() {
    this.intercept = async () => false;
  }

  /** Holds back the home page. `reached` is when it is asked for, and `release` lets it go. */
  stall() {
    const gate = {};
    const released = new Promise((release) => Object.assign(gate, { release }));
    gate.reached = new Promise((reach) => {
      this.intercept = async (path) => {
        if (path !== "/") return false;
        reach();
        await released;
      };
    });
    return gate;
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, testInfo) => {
    const host = new Host(testInfo);
    await host.listen();
    await use(host);
    host.server.close().closeAllConnections();
  },
});

export const expectReady = (page) => expect(page.getByText("Ready for use offline", { exact: true })).toBeVisible();

export const expectVersion = (page, name) =>
  expect(page.locator("meta[name=description]")).toHaveAttribute("content", name);

/** What the browser sends when the network comes back, and the app takes as its cue to look for a new version. */
export const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event("online")));
