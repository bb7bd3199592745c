import { SaxesParser } from "saxes";
import { checkMapSize, LIMITS } from "../../limits.ts";
import { MapError } from "../../map-error.ts";

export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  text: string;
  /** The `<tile>` children of layer data: there can be millions, so they do not become elements. */
  gids?: number[];
}

export function parseXml(file: string, text: string): XmlElement {
  const parser = new SaxesParser();
  const top: XmlElement = { name: "", attributes: {}, children: [], text: "" };
  const open = [top];
  let elements = 0;
  const addText = (content: string): void => {
    open[open.length - 1].text += content;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => open.pop());
  parser.on("opentag", ({ name, attributes }) => {
    const parent = open[open.length - 1];
    const element: XmlElement = { name, attributes, children: [], text: "" };
    if (open.push(element) > LIMITS.nestingDepth)
      throw new Error(`the limit is ${LIMITS.nestingDepth} levels of nesting`);
    if (name === "tile" && (parent.name === "data" || parent.name === "chunk")) {
      parent.gids ??= [];
      if (parent.gids.push(Number(attributes.gid ?? 0)) > LIMITS.sideCells ** 2)
        throw new Error("there are more tiles than the largest map has");
      parent.text = "";
      return;
    }
    elements += attributes.points?.split(" ", LIMITS.elements).length ?? 1;
    if (elements > LIMITS.elements) throw new Error(`the limit is ${LIMITS.elements} elements`);
    // Refused here, before the megabytes of tiles that follow are parsed.
    if (name === "map" && attributes.infinite !== "1")
      checkMapSize(Number(attributes.width), Number(attributes.height));
    parent.children.push(element);
  });
  const start = text.search(/\S|$/);
  try {
    parser.write(text.slice(start)).close();
  } catch (error) {
    const line = parser.line + text.slice(0, start).split("\n").length - 1;
    throw new MapError(file, `line ${line}`, (error as Error).message.replace(/^\d+:\d+: /, "not valid XML: "));
  }
  return top.children[0];
}
