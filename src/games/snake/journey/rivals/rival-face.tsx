import type { RivalName } from '../../modifiers/rival/habits/rival.ts';
import { FacePicture } from '../../play/face-picture.tsx';
import { FACES } from './faces.ts';

export const RivalFace = ({ rival, isHidden }: { rival: RivalName; isHidden?: boolean }) => (
  <FacePicture face={FACES[rival]} isHidden={isHidden} />
);
