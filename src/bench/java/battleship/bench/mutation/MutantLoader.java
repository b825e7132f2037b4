package battleship.bench.mutation;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Loads a copy of a solution and its nested classes, held to the step budget and with at most one mutation. */
final class MutantLoader extends ClassLoader {
    private final Map<String, byte[]> rewritten = new HashMap<>();

    MutantLoader(Class<?> solution, MutationPicker picker) throws IOException {
        super(solution.getClassLoader());
        List<String> names = Arrays.stream(solution.getNestMembers())
                .map(Class::getName)
                .sorted()
                .toList();
        for (String name : names) {
            rewritten.put(name, rewrite(name, picker));
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = rewritten.get(name);
        if (code == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }

    private static byte[] rewrite(String name, MutationPicker picker) throws IOException {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String method, String descriptor, String signature, String[] exceptions) {
                MethodVisitor next = super.visitMethod(access, method, descriptor, signature, exceptions);
                return new MethodMutator(new BudgetCalls(next), picker);
            }
        };
        new ClassReader(name).accept(methods, 0);
        return writer.toByteArray();
    }
}
