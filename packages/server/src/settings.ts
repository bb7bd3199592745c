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
  /** Public copies of one map that this process may run, each opened when the others are full. By default one. */
  copies?: number;
  /** Parties' private copies of maps that may run at once. */
  maxPrivateRooms: number;
  /** Addresses and subnets of proxies, separated by commas. */
  trustProxy: string | undefined;
  adminToken: string | undefined;
  /** What every player must know. With none, anyone who can reach the server may play. */
  password?: string;
  /** Origins besides the server's own whose pages may open sockets, each as `URL.origin` gives it. */
  allowedOrigins?: string[];
  /** PostgreSQL. With none, what is stored is in SQLite in the data folder. */
  databaseUrl?: string;
  /** With it, this process is one of a cluster, and has `databaseUrl`, `node` and `adminToken` too. */
  redisUrl?: string;
  /** This process's name in a cluster: lower-case letters, digits and hyphens. */
  node?: string;
  logLevel: string;
  /** The build's output: the page and its art, and the shipped worlds. */
  publicFolder: string;
  worldsFolder: string;
}
