/** Names from earlier years of the course. */
const FORMER_NAMES = new Map([
  ['viking', 'vikingfighter'],
  ['templararchives', 'templararchive'],
  ['nydusworm', 'nyduscanal'],
]);

/** Every spelling of one name has the same key: case, underscores and spaces do not count. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** The entry that `name` means in a map keyed by `nameKey`. */
export function findNamed<Entry>(entries: Map<string, Entry>, name: string): Entry | undefined {
  const key = nameKey(name);
  return entries.get(key) ?? entries.get(FORMER_NAMES.get(key) ?? key.replace(/with(?=reactor$|techlab$)/, ''));
}

/** `SupplyDepot` as `Supply Depot`. */
export function spacedName(id: string): string {
  return id.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
}

/** `SupplyDepot` as `supply_depot`. */
export function snakeName(id: string): string {
  return spacedName(id).replaceAll(' ', '_').toLowerCase();
}
