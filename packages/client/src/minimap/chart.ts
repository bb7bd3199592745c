import type { Point } from "@surefoot/nav";
import type { PartyMember, Replies } from "@surefoot/protocol";
import { cssColor, PALETTE } from "../palette.ts";
import type { Visit } from "../visit.ts";

interface Marker {
  corners: number;
  /** Two joins every other corner, which makes a star. */
  stride?: number;
  radius: number;
  turn: number;
  color: number;
}

/** Each kind of marker has a shape of its own as well as a colour: a polygon of so many corners, in CSS pixels. */
const MARKERS = {
  animal: { corners: 4, radius: 1.6, turn: 0.125, color: PALETTE.paper },
  danger: { corners: 3, radius: 3.2, turn: 0.75, color: PALETTE.lacquer },
  portal: { corners: 4, radius: 4, turn: 0, color: PALETTE.sky },
  hero: { corners: 10, radius: 2.6, turn: 0, color: 0xffffff },
  friend: { corners: 4, radius: 4.2, turn: 0.125, color: PALETTE.jade },
  ping: { corners: 3, radius: 6, turn: 0.25, color: PALETTE.jade },
  objective: { corners: 5, stride: 2, radius: 6.5, turn: 0.75, color: PALETTE.gold },
  own: { corners: 10, radius: 3.8, turn: 0, color: PALETTE.gold },
};

function drawMarkers(context: CanvasRenderingContext2D, kind: keyof typeof MARKERS, spots: Point[]): void {
  const { corners, stride = 1, radius, turn, color }: Marker = MARKERS[kind];
  context.beginPath();
  for (const { x, y } of spots) {
    for (let corner = 0; corner <= corners; corner++) {
      const radians = 2 * Math.PI * (turn + (corner * stride) / corners);
      context[corner === 0 ? "moveTo" : "lineTo"](x + radius * Math.cos(radians), y + radius * Math.sin(radians));
    }
  }
  Object.assign(context, {
    strokeStyle: cssColor(PALETTE.ink),
    lineWidth: Math.min(2.4, radius * 0.6),
    fillStyle: cssColor(color),
  });
  context.stroke();
  context.fill();
}

/** Fits a canvas's pixels to its size on screen, and returns its context in CSS pixels. */
function contextFitting(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  canvas.width = Math.max(1, Math.round(width * devicePixelRatio));
  canvas.height = Math.max(1, Math.round(height * devicePixelRatio));
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

export function drawTerrain(canvas: HTMLCanvasElement, { map }: Visit): void {
  const { width, height } = canvas.getBoundingClientRect();
  const context = contextFitting(canvas, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(map.minimap, 0, 0, width, height);
}

/** A member in another map is shown at the portal that leads toward it. */
function spotOf({ mapId, actorId, at, via }: PartyMember, { reply, cast, map }: Visit): Point | undefined {
  if (mapId === reply.map.id) return cast.actors.get(actorId)?.feet ?? map.projection.toPixel(at);
  const portal = via === undefined ? undefined : map.portals.find(({ toMap }) => toMap === via);
  return portal && map.projection.toPixel(portal.at);
}

/** Heroes in view are drawn where they are, and the rest where the roster last had them. */
export function drawLife(canvas: HTMLCanvasElement, visit: Visit, roster: Replies["roster"]): void {
  const { map, cast, camera, company, hero, journey } = visit;
  const { width, height } = canvas.getBoundingClientRect();
  const context = contextFitting(canvas, width, height);
  const { pixelWidth, pixelHeight, toPixel } = map.projection;
  const scaled = ({ x, y }: Point): Point => ({ x: (x * width) / pixelWidth, y: (y * height) / pixelHeight });
  const objective = journey.objective.peek();
  const spots: Record<keyof typeof MARKERS, Point[]> = {
    animal: [],
    danger: [],
    portal: map.portals.map(({ at }) => toPixel(at)),
    hero: roster.filter(({ id }) => !cast.actors.has(id)).map(toPixel),
    friend: company.friends.peek().flatMap((friend) => spotOf(friend, visit) ?? []),
    ping: company.pings.peek().map(({ at }) => toPixel(at)),
    objective: objective ? [toPixel(objective)] : [],
    own: [hero.actor.feet],
  };
  for (const { nature, feet, isDead } of cast.actors.values()) {
    if (nature.sort === "hero") spots.hero.push(feet);
    else if (nature.sort === "animal" && !isDead) spots[nature.dangerous ? "danger" : "animal"].push(feet);
  }

  const corner = scaled(camera.view);
  const size = scaled({ x: camera.view.width, y: camera.view.height });
  context.rect(corner.x, corner.y, size.x, size.y);
  Object.assign(context, { strokeStyle: cssColor(PALETTE.ink, 0.6), lineWidth: 3, lineJoin: "round" }).stroke();
  Object.assign(context, { strokeStyle: cssColor(PALETTE.paper), lineWidth: 1.2 }).stroke();
  for (const [kind, pixels] of Object.entries(spots)) {
    drawMarkers(context, kind as keyof typeof MARKERS, pixels.map(scaled));
  }
}
