import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.util.ElementFilter;
import javax.tools.*;

/**
 * Compiles one program into each folder that it is given, whatever its file and classes are called,
 * and stops at the first that fails. There it reads the decoded text from "source" and the file's
 * real path from "origin", and writes the name of the class to start to "main-class". The compiler
 * itself finds that class: no pattern could be sure.
 */
public class PuriCompile {
  static final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  static final List<String> FLAGS = List.of("-proc:none", "-nowarn", "-cp", "none");
  static final String EXIT_CALL = "(?<![\\p{L}\\w$.])System\\.exit\\(";
  /** Lets PuriBatch end a run without ending its JVM. It adds no line, so errors keep their place. */
  static final String SOFT_EXIT = "((java.util.function.IntConsumer) System.getProperties()"
      + ".getOrDefault(System.class, (java.util.function.IntConsumer) System::exit)).accept(";
  static String origin, packageName;
  static Path out;
  static JavaFileObject source;

  public static void main(String[] folders) throws IOException, URISyntaxException {
    for (String folder : folders) {
      out = Path.of(folder);
      build();
    }
  }

  static void build() throws IOException, URISyntaxException {
    packageName = "";
    origin = Files.readString(out.resolve("origin"));
    String text = withAssumedImports(Files.readString(out.resolve("source"))).replaceAll(EXIT_CALL, SOFT_EXIT);
    // Stack traces name the file as this does.
    URI place = new URI("puri", null, "/" + new File(origin).getName(), null);
    source = new SimpleJavaFileObject(place, JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean lenient) {
        return text;
      }

      @Override
      public boolean isNameCompatible(String name, JavaFileObject.Kind kind) {
        return !name.endsWith("-info");
      }
    };
    // Alone first: a neighbour called Queue.java would hide the library's.
    List<String> errors = compile(List.of());
    if (errors.stream().anyMatch(error -> error.matches("(?s).*(cannot find symbol|does not exist).*"))) {
      File folder = new File(origin).getParentFile(), root = folder;
      for (String part : packageName.split("\\.")) {
        if (!part.isEmpty() && root.getParentFile() != null) root = root.getParentFile();
      }
      List<String> withNeighbours = compile(List.of(folder, root));
      if (withNeighbours.stream().noneMatch(error -> error.startsWith(origin))
          || !withNeighbours.isEmpty() && errors.containsAll(withNeighbours)) {
        errors = withNeighbours;
      }
    }
    if (errors.isEmpty()) {
      String batch = out.resolve("PuriBatch.java").toString();
      if (javac.run(null, null, null, "-proc:none", "-cp", "none", "-d", out.toString(), batch) == 0) return;
    }
    System.err.write(String.join("\n", errors).getBytes(StandardCharsets.UTF_8));
    System.err.flush();
    System.exit(1);
  }

  /** A LeetCode solution gets what the built-in compiler gives it, on a line that it already has. */
  static String withAssumedImports(String text) {
    if (!text.contains("\nclass PuriDriver {")) return text;
    String imports = "util util.function util.stream util.regex math io".replaceAll("\\S+", "import java.$0.*;");
    String afterPackage = text.replaceFirst("(?m)^\\s*package\\s[^;]*;", "$0" + imports);
    return afterPackage.equals(text) ? imports + text : afterPackage;
  }

  static List<String> compile(List<File> neighbours) throws IOException {
    List<String> errors = new ArrayList<>();
    DiagnosticListener<JavaFileObject> listener = said -> {
      if (said.getKind() != Diagnostic.Kind.ERROR) return;
      JavaFileObject file = said.getSource();
      String name = file == null || file == source ? origin : file.getName();
      errors.add(name + ":" + Math.max(1, said.getLineNumber()) + ": error: " + said.getMessage(Locale.ROOT));
    };
    StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    files.setLocation(StandardLocation.SOURCE_PATH, neighbours);
    files.setLocation(StandardLocation.CLASS_OUTPUT, List.of(out.toFile()));
    JavacTask task = (JavacTask) javac.getTask(null, files, listener, FLAGS, null, List.of(source));
    CompilationUnitTree unit = task.parse().iterator().next();
    if (!errors.isEmpty()) return errors;
    packageName = Objects.toString(unit.getPackageName(), "");
    task.analyze();
    if (!errors.isEmpty()) return errors;

    Trees trees = Trees.instance(task);
    List<TypeElement> mains = new ArrayList<>();
    for (Tree type : unit.getTypeDecls()) {
      Element element = trees.getElement(trees.getPath(unit, type));
      if (element instanceof TypeElement) collectMains((TypeElement) element, mains);
    }
    if (mains.isEmpty()) {
      return List.of(origin + ":1: error: no class has public static void main(String[] args)");
    }
    TypeElement main = Collections.min(mains, Comparator.comparingInt(PuriCompile::rank));
    Files.writeString(out.resolve("main-class"), task.getElements().getBinaryName(main));
    task.generate();
    return errors;
  }

  static void collectMains(TypeElement type, List<TypeElement> mains) {
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      if (!method.getSimpleName().contentEquals("main")) continue;
      List<? extends VariableElement> taken = method.getParameters();
      boolean isClassic = taken.size() == 1 && method.getModifiers().contains(Modifier.STATIC)
          && taken.get(0).asType().toString().startsWith("java.lang.String");
      if (isClassic || taken.size() <= 1 && Runtime.version().feature() >= 25) mains.add(type);
    }
    for (TypeElement inner : ElementFilter.typesIn(type.getEnclosedElements())) collectMains(inner, mains);
  }

  /** A driver, which calls a function. Judges started Main. Failing that, the class that its author would start. */
  static int rank(TypeElement type) {
    if (type.getNestingKind().isNested()) return 4;
    if (type.getSimpleName().toString().matches("PuriDriver|PuriMain")) return -1;
    if (type.getSimpleName().contentEquals("Main")) return 0;
    if (type.getModifiers().contains(Modifier.PUBLIC)) return 1;
    return origin.endsWith(File.separator + type.getSimpleName() + ".java") ? 2 : 3;
  }
}
