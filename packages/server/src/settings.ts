export interface Settings {
  host: string;
  /** 0 takes any free port. */
  port: number;
  dataFolder: string;
  /** The host's own maps. */
  mapsFolder: string | undefined;
  /** So many harmless wanderers in each of the host's maps. */
  animals: number | undefined;
  startMap: string;
  /** The maps to list on the title screen, or undefined for all. */
  listed: string[] | undefined;
  /** Players in one room. */
  maxPlayers: number;
  /** Parties' private copies of maps that may run at once. */
  maxPrivateRooms: number;
  /** Addresses and subnets of proxies, separated by commas. */
  trustProxy: string | undefined;
  adminToken: string | undefined;
  logLevel: string;
  /** The build's output: the page and its art, and the shipped worlds. */
  publicFolder: string;
  worldsFolder: string;
}
