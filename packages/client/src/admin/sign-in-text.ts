import { phrasebook } from "../puzzles/text/phrasebook.ts";

const english = {
  token: "Admin token",
  where: "It is in the file admin-token in the server's data folder, unless SUREFOOT_ADMIN_TOKEN sets it.",
  stay: "Stay signed in on this device",
  signIn: "Sign in",
  faults: {
    wrong: "That is not this server's token.",
    tooMany: "Too many wrong tokens have come from this address. Try again in a minute.",
    unreachable: "The server does not answer.",
  },
};

const chinese: typeof english = {
  token: "管理令牌",
  where: "令牌在服务器数据文件夹的 admin-token 文件里；若设置了 SUREFOOT_ADMIN_TOKEN，则以它为准。",
  stay: "在此设备上保持登录",
  signIn: "登录",
  faults: {
    wrong: "这不是本服务器的令牌。",
    tooMany: "此地址输错令牌的次数太多，请一分钟后再试。",
    unreachable: "服务器没有响应。",
  },
};

export const say = phrasebook("signIn", english, chinese);
