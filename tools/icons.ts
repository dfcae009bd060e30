/** Redraws the icons and the link preview from public/emblem.svg: `node tools/icons.ts`. */
import sharp from 'sharp';

const PINE = '#15524b';
const ICONS = [
  { file: 'icons/icon-64', width: 64, height: 64, emblemShare: 1, background: '#0000' },
  { file: 'icons/icon-192', width: 192, height: 192, emblemShare: 1, background: '#0000' },
  { file: 'icons/icon-512', width: 512, height: 512, emblemShare: 1, background: '#0000' },
  // A launcher may crop everything outside the middle 80%.
  { file: 'icons/maskable-512', width: 512, height: 512, emblemShare: 0.82, background: PINE },
  { file: 'icons/apple-180', width: 180, height: 180, emblemShare: 0.9, background: PINE },
  { file: 'preview', width: 1200, height: 630, emblemShare: 0.9, background: PINE },
];

for (const { file, width, height, emblemShare, background } of ICONS) {
  const emblem = await sharp('public/emblem.svg', { density: 144 })
    .resize(Math.round(height * emblemShare))
    .toBuffer();
  await sharp({ create: { width, height, channels: 4, background } })
    .composite([{ input: emblem }])
    .png({ palette: true, colours: 16, dither: 0 })
    .toFile(`public/${file}.png`);
}
