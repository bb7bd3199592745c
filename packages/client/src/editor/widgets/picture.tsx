import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface PictureProps {
  image: { width: number; height: number; data: ArrayLike<number> };
  onPointerUp?: (event: PointerEvent) => void;
}

export function Picture({ image, onPointerUp }: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, data } = image;
  useLayoutEffect(() => {
    canvas.current?.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  }, [image]);
  const style = { "--aspect": width / height };
  return <canvas ref={canvas} width={width} height={height} style={style} onPointerUp={onPointerUp} />;
}
