import { defineConfig } from "@playwright/test";
import gate from "../browser/playwright.config.js";

export default defineConfig(gate, { outputDir: "../../target/soak-tests" });
