/** Redraws public/icons from public/emblem.svg: `npx tsx tools/icons.ts`. */
import sharp from 'sharp';

const PINE = '#15524b';
const ICONS = [
  { name: 'icon', sidePx: 192, emblemShare: 1, background: '#0000' },
  { name: 'icon', sidePx: 512, emblemShare: 1, background: '#0000' },
  // A launcher may crop everything outside the middle 80%.
  { name: 'maskable', sidePx: 512, emblemShare: 0.82, background: PINE },
  { name: 'apple', sidePx: 180, emblemShare: 0.9, background: PINE },
];

for (const { name, sidePx, emblemShare, background } of ICONS) {
  const emblem = await sharp('public/emblem.svg', { density: 144 })
    .resize(Math.round(sidePx * emblemShare))
    .toBuffer();
  await sharp({ create: { width: sidePx, height: sidePx, channels: 4, background } })
    .composite([{ input: emblem }])
    .png({ palette: true, colours: 16, dither: 0 })
    .toFile(`public/icons/${name}-${sidePx}.png`);
}
