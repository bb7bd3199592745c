import type { Verdict } from "@surefoot/protocol";
import { phrasebook } from "../puzzles/text/phrasebook.ts";
import { language } from "../text/language.ts";

const english = {
  announcement: "From the host",
  muted: "The host has muted you. Nobody hears what you say.",
  unmuted: "You can speak again.",
  kicked: "You were sent out",
  kickedAdvice: "The host removed you from the game. Your hero is saved, and you may come back.",
  banned: "You are banned",
  bannedAdvice: "The host has barred you from this server.",
  reason: "Reason: {{reason}}",
  until: "It lasts until {{time}}.",
  comeBack: "Come back",
  password: {
    title: "This server has a password",
    advice: "Ask whoever invited you. This browser will remember it.",
    label: "Password",
    enter: "Enter",
    wrong: "That is not the password.",
    tooMany: "Too many wrong passwords have come from your network. Try again in a minute.",
    unreachable: "The server does not answer.",
  },
};

const chinese: typeof english = {
  announcement: "管理员公告",
  muted: "你已被管理员禁言，别人听不到你说的话。",
  unmuted: "你可以发言了。",
  kicked: "你被请出了游戏",
  kickedAdvice: "管理员把你移出了游戏。角色已保存，你可以再回来。",
  banned: "你已被封禁",
  bannedAdvice: "管理员禁止你进入本服务器。",
  reason: "原因：{{reason}}",
  until: "将于 {{time}} 解除。",
  comeBack: "回到游戏",
  password: {
    title: "本服务器需要密码",
    advice: "请向邀请你的人索取。浏览器会记住它。",
    label: "密码",
    enter: "进入",
    wrong: "密码不对。",
    tooMany: "你所在的网络输错密码的次数太多，请一分钟后再试。",
    unreachable: "服务器没有响应。",
  },
};

export const say = phrasebook("host", english, chinese);

export function timeInWords(atMs: number): string {
  return new Date(atMs).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}

/** A sentence for each thing that the host has said of a sanction that was heard of at `heardAtMs`. */
export function verdictInWords({ reason, remainingMs }: Partial<Verdict>, heardAtMs: number): string[] {
  return [
    ...(remainingMs ? [say("until", { time: timeInWords(heardAtMs + remainingMs) })] : []),
    ...(reason ? [say("reason", { reason })] : []),
  ];
}
