import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { executablesIn, pathFolders } from "../../runtime/native/executables.ts";
import { condaPrefix, type SystemTool } from "../../runtime/native/system-tool.ts";

export interface Jdk {
  java: string;
  javac: string;
  version: string;
}

const OLDEST_JDK = 11;

/** The first JDK that really starts: macOS has a `javac` even when no JDK is installed. */
export function findJdk(name: string, accepts: (release: number) => boolean): Jdk | undefined {
  const home = process.env.JAVA_HOME;
  const folders = [
    ...(home ? [join(home, "bin")] : []),
    ...pathFolders(),
    join(condaPrefix(name), "lib", "jvm", "bin"),
    join(condaPrefix(name), "Library", "lib", "jvm", "bin"),
  ];
  for (const javac of executablesIn(folders, "javac")) {
    const [java] = executablesIn([dirname(javac)], "java");
    const { stdout } = spawnSync(javac, ["-J-XX:-UsePerfData", "-version"], { encoding: "utf8" });
    const version = /^javac (\S+)/m.exec(stdout ?? "")?.[1];
    if (java && version && accepts(Number.parseInt(version, 10))) {
      return { java, javac, version };
    }
  }
  return undefined;
}

export const jdk: SystemTool<Jdk> = {
  name: "jdk",
  find: () => findJdk("jdk", (release) => release >= OLDEST_JDK),
  notFound: {
    en: `No JDK ${OLDEST_JDK} or later was found, or none could start (as under a low "ulimit -v"). Set JAVA_HOME to one, or install one:`,
    ko: `JDK ${OLDEST_JDK} 이상을 찾지 못했거나 실행할 수 없습니다("ulimit -v" 값이 낮을 때도 그렇습니다). JAVA_HOME에 JDK 경로를 설정하거나 다음 명령으로 설치하세요:`,
  },
  packages: { debian: "default-jdk-headless", conda: "openjdk=21" },
  commands: {
    darwin: "brew install --cask temurin",
    win32: "winget install EclipseAdoptium.Temurin.21.JDK",
  },
};
