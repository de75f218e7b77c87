export { type Bubblewrap, findBubblewrap, maskAgain } from './bubblewrap.ts';
export { confine, type Confined, type Confinement, INFO_DESCRIPTOR } from './confine.ts';
export { INSIDE } from './inside/paths.ts';
export { isInside, masksFor, type Mount } from './mounts.ts';
