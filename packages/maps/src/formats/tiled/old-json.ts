type Json = Record<string, unknown>;

function isTable(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function tableOf(value: unknown): Json {
  return isTable(value) ? value : {};
}

/** Before Tiled 1.2, JSON files held properties and tiles in tables keyed by name and id. Makes them lists, in place. */
export function listKeyedTables(json: unknown): void {
  if (!isTable(json)) return;
  // Other programs that export this format write null for what is not set.
  for (const key in json) if (json[key] === null) delete json[key];
  if (isTable(json.properties)) {
    const types = tableOf(json.propertytypes);
    const typeOf = (value: unknown): string =>
      ({ boolean: "bool", number: "float" })[typeof value as string] ?? "string";
    json.properties = Object.entries(json.properties).map(([name, value]) => ({
      name,
      type: types[name] ?? typeOf(value),
      value,
    }));
    delete json.propertytypes;
  }
  if (isTable(json.tiles) || isTable(json.tileproperties)) {
    const [tiles, properties, types] = [json.tiles, json.tileproperties, json.tilepropertytypes].map(tableOf);
    json.tiles = Object.keys({ ...tiles, ...properties }).map((id) => ({
      id: Number(id),
      ...tableOf(tiles[id]),
      ...(id in properties && { properties: properties[id], propertytypes: types[id] }),
    }));
    delete json.tileproperties;
    delete json.tilepropertytypes;
  }
  for (const key of ["layers", "objects", "tilesets", "tiles", "terrains", "objectgroup", "object"]) {
    if (key in json) for (const child of [json[key]].flat()) listKeyedTables(child);
  }
}
