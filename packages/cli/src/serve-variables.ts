import { closest, distance } from "fastest-levenshtein";

/** The tests' own, and those that Kubernetes makes for a service named surefoot. */
const NOT_SETTINGS = /^SUREFOOT_(TEST_|(\w+_)?SERVICE_(HOST|PORT)|(\w+_)?PORT_\d)/;

/** A misspelt SUREFOOT_PASSWORD would otherwise leave the server open without a word. */
export function checkVariables(known: string[]): void {
  for (const [name, value] of Object.entries(process.env)) {
    if (!value || known.includes(name) || NOT_SETTINGS.test(name)) continue;
    const capitals = name.toUpperCase();
    const nearest = closest(capitals, known);
    const isNear = distance(capitals, nearest) <= 2;
    if (isNear || capitals.startsWith("SUREFOOT_")) {
      const advice = isNear ? `Did you mean ${nearest}?` : "surefoot serve --help lists them.";
      throw new Error(`${name} is not one of the settings. ${advice}`);
    }
  }
}
