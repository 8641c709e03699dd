// A user's content, as the addon takes it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { badInput } from "./native";
import type { RulesOptions } from "./types";

function filesUnder(directory: string, prefix = ""): [string, Uint8Array][] {
  return readdirSync(directory, { withFileTypes: true }).flatMap((entry) => {
    const [name, path] = [prefix + entry.name, join(directory, entry.name)];
    if (entry.name.startsWith(".")) return [];
    if (entry.isDirectory()) return filesUnder(path, `${name}/`);
    return /\.toml$/i.test(name) ? [[name, readFileSync(path)] as [string, Uint8Array]] : [];
  });
}

export function namesAndTexts(content: RulesOptions["content"] = {}): (string | Uint8Array)[] {
  if (typeof content === "string") {
    const files = filesUnder(content);
    if (files.length === 0) throw badInput(`${content}: it holds no .toml file`);
    return files.flat();
  }
  if (typeof content !== "object" || content === null || Array.isArray(content)) {
    throw new TypeError("expected a directory as the content, or each file's text by its name");
  }
  return Object.entries(content).flatMap(([name, text]) => [
    name,
    typeof text === "string" ? Buffer.from(text) : text,
  ]);
}
