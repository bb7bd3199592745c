import { FADED_OPACITY } from "./cover.ts";

/*
 * Phaser's own quad shader chooses among many textures for every pixel, which is what a software renderer or a phone
 * pays most for. Terrain covers the whole screen, so it has one that does the least possible.
 */

const vertexShader = `
precision highp float;
uniform mat4 uProjection;
uniform vec4 uAxes;
uniform vec2 uOrigin;
uniform vec4 uColor;
attribute vec2 inPosition;
attribute vec2 inTexel;
attribute float inOpacity;
varying vec2 outTexel;
varying vec2 outPosition;
varying vec4 outColor;
void main() {
  gl_Position = uProjection * vec4(uOrigin + uAxes.xy * inPosition.x + uAxes.zw * inPosition.y, 1.0, 1.0);
  outTexel = inTexel;
  outPosition = inPosition;
  outColor = uColor * inOpacity;
}`;

const fragmentShader = (declarations: string, factor: string): string => `
precision highp float;
uniform sampler2D uPage;
varying vec2 outTexel;
varying vec4 outColor;
${declarations}
void main() {
  gl_FragColor = texture2D(uPage, outTexel) * outColor${factor};
}`;

export const SOLID_SHADER = { name: "Terrain", vertexShader, fragmentShader: fragmentShader("", "") };

/** Thins a round patch about the hero, so that one roof does not take all the others in its layer with it. */
export const PEEPHOLE_SHADER = {
  name: "TerrainPeephole",
  vertexShader,
  fragmentShader: fragmentShader(
    "uniform vec3 uPeephole; varying vec2 outPosition;",
    ` * mix(1.0, ${FADED_OPACITY}, uPeephole.z * (1.0 - smoothstep(44.0, 68.0, distance(outPosition, uPeephole.xy))))`,
  ),
};
