/** Undefined for a species that has none, and until it has loaded. */
export type Portraits = (species: string) => HTMLImageElement | undefined;

export function portraits(
  addressOf: ((species: string) => string | undefined) | undefined,
  onLoad: () => void,
): Portraits {
  const images = new Map<string, HTMLImageElement>();
  return (species) => {
    const src = addressOf?.(species);
    if (!src) return undefined;
    const image = images.get(src) ?? Object.assign(new Image(), { src, onload: onLoad });
    images.set(src, image);
    return image.naturalWidth > 0 ? image : undefined;
  };
}
