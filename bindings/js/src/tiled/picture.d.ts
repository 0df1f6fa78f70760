/** tiles.png as a data URL. scripts/build.sh writes the module. */
declare const picture: string;
export default picture;
