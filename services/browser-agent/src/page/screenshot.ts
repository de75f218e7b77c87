import { OwnError } from '../sessions/secrets.ts';
import type { Turn } from '../sessions/session.ts';
import { findElement } from './elements.ts';

/** A JPEG can have 65,500 pixels on a side. Chromium answers for more with no bytes. */
const MAX_SIDE = 65_000;
const MAX_PIXELS = 1280 * MAX_SIDE;

function measurePage() {
  const roots = [document.documentElement, document.body ?? document.documentElement];
  return {
    x: scrollX,
    y: scrollY,
    width: Math.max(...roots.map(({ scrollWidth }) => scrollWidth)),
    height: Math.max(...roots.map(({ scrollHeight }) => scrollHeight)),
  };
}

/** A JPEG of the view, the page or an element. What is too large for one is cut, with a note. */
export async function capture(
  turn: Turn,
  full: boolean | undefined,
  selector: string | undefined,
): Promise<Buffer> {
  const { page } = turn.tab;
  const options = { type: 'jpeg', quality: 70, timeout: 0, signal: turn.signal } as const;
  const element = selector === undefined ? undefined : await findElement(turn, selector);
  if (!element && !full) return page.screenshot(options);

  const [whole, box] = await Promise.all([page.evaluate(measurePage), element?.boundingBox()]);
  const area = box ? { ...box, x: box.x + whole.x, y: box.y + whole.y } : { ...whole, x: 0, y: 0 };
  const width = Math.min(area.width, MAX_SIDE);
  const height = Math.min(area.height, MAX_SIDE, Math.floor(MAX_PIXELS / width));
  const isCut = width < area.width || height < area.height;
  const image = await (element && !isCut
    ? element.screenshot(options)
    : page.screenshot({ ...options, fullPage: true, clip: isCut ? { ...area, width, height } : undefined }));
  const size = `${Math.round(area.width)} × ${Math.round(area.height)} pixels`;
  if (image.length === 0)
    throw new OwnError(`Chromium could not draw ${size}. Take the view, or a smaller element.`);
  if (isCut)
    turn.session.note(
      `The picture was cut to the first ${Math.round(width)} × ${Math.round(height)} of ${size}.`,
    );
  return image;
}
