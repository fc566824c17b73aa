// What the page remembers between visits. Storage may be denied, full or corrupt, and the page works on.

const FORMAT_VERSION = 1;

type Name = "settings" | "lines";

export function load(name: Name): Record<string, unknown> {
  try {
    const stored = JSON.parse(localStorage.getItem(`hanoi-explorer.${name}`) ?? "{}");
    return stored.version === FORMAT_VERSION ? stored : {};
  } catch {
    return {};
  }
}

/** Says whether it was stored. */
export function save(name: Name, fields: Record<string, unknown>): boolean {
  try {
    localStorage.setItem(`hanoi-explorer.${name}`, JSON.stringify({ version: FORMAT_VERSION, ...fields }));
    return true;
  } catch {
    return false;
  }
}
