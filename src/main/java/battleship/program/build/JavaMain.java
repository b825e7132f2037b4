package battleship.program.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Finds the class to start among those that were compiled. */
final class JavaMain extends ClassVisitor {
    private static final Pattern CLASSIC = Pattern.compile("\\bstatic\\b[^;{}()]*\\bvoid\\s+main\\s*\\(\\s*[^)\\s]");
    private static final Pattern ANY = Pattern.compile("\\bvoid\\s+main\\s*\\(");
    private static final int FIRST_WITH_ANY_MAIN = 25;
    private static final int PUBLIC_STATIC = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;

    private String name = "";
    private String source = "";
    private int version;
    private boolean hasMain;
    private boolean hasClassicMain;

    private JavaMain() {
        super(Opcodes.ASM9);
    }

    /** The name of the plan's class: of those from its entry that have a main method, the one that it names or counts to. */
    static String find(Path classes, BuildPlan plan) throws IOException, CompileException {
        List<JavaMain> startable = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Files.createDirectories(classes))) {
            for (Path file : files.filter(file -> file.toString().endsWith(".class"))
                    .sorted()
                    .toList()) {
                JavaMain type = read(Files.readAllBytes(file));
                if (type.hasMain
                        && (type.source.isEmpty() || Path.of(plan.entry()).endsWith(type.source))) {
                    startable.add(type);
                }
            }
        }
        if (plan.main() >= startable.size()) {
            throw new CompileException("no class has a method main(String[])");
        }
        JavaMain chosen = startable.stream()
                .filter(type -> ("." + type.name.replace('/', '.')).endsWith("." + plan.className()))
                .findFirst()
                .orElse(startable.get(plan.main()));
        if (!chosen.hasClassicMain && chosen.version < Opcodes.V25) {
            throw tooNew();
        }
        return chosen.name.replace('/', '.');
    }

    /** Throws if a source that did not compile starts in a way that only a later JDK than ours knows. */
    static void requireKnownMain(Path entry) throws IOException {
        if (entry.toString().endsWith(".java") && Runtime.version().feature() < FIRST_WITH_ANY_MAIN) {
            String text = Files.readString(entry, ISO_8859_1);
            if (ANY.matcher(text).find() && !CLASSIC.matcher(text).find()) {
                throw tooNew();
            }
        }
    }

    private static MissingToolException tooNew() {
        return new MissingToolException(
                "its main method is not public static void main(String[]), so it needs JDK " + FIRST_WITH_ANY_MAIN
                        + " or later; set JAVA_HOME to one",
                false);
    }

    /** ASM refuses a class that is newer than itself, though the parts that are read here never change. */
    private static JavaMain read(byte[] classFile) {
        JavaMain type = new JavaMain();
        ByteBuffer bytes = ByteBuffer.wrap(classFile);
        type.version = bytes.getShort(6);
        bytes.putShort(6, (short) Opcodes.V17);
        new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE);
        return type;
    }

    @Override
    public void visit(
            int ignored,
            int access,
            String className,
            @Nullable String signature,
            @Nullable String parent,
            String @Nullable [] interfaces) {
        name = className;
    }

    @Override
    public void visitSource(@Nullable String file, @Nullable String debug) {
        source = Objects.requireNonNullElse(file, "");
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
            int access, String method, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        boolean takesArguments = descriptor.equals("([Ljava/lang/String;)V");
        if (method.equals("main")
                && (takesArguments || descriptor.equals("()V"))
                && (access & Opcodes.ACC_PRIVATE) == 0) {
            hasMain = true;
            hasClassicMain |= takesArguments && (access & PUBLIC_STATIC) == PUBLIC_STATIC;
        }
        return null;
    }
}
