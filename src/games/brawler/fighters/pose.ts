/** A way of striking. Each kind of weapon has its own poses for it. */
export type Swing = 'cut' | 'smash' | 'dive' | 'charge' | 'sweep' | 'storm' | 'shoot';

export type Bearing =
  | 'guard'
  | 'breathe'
  | `${'walk' | 'run'}${1 | 2 | 3 | 4}`
  | 'rise'
  | 'float'
  | 'drop'
  | 'flinch'
  | 'reel'
  | 'thrown'
  | 'bounce'
  | 'lie'
  | 'kneel';

/** The name of a keyframe. view/puppets/poses has the angles. */
export type Pose = Bearing | `${Swing}-${'ready' | 'strike' | 'after'}` | 'sweep-behind';
