package battleship.bench.mutation;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes a method report its backward jumps, its arrays and its output to {@link StepBudget}. */
final class BudgetCalls extends MethodVisitor {
    private final Set<Label> passed = new HashSet<>();

    BudgetCalls(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    @Override
    public void visitLabel(Label label) {
        passed.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (passed.contains(target)) {
            call("jump", "()V");
        }
        super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        if (opcode == Opcodes.NEWARRAY) {
            chargeArray();
        }
        super.visitIntInsn(opcode, operand);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        if (opcode == Opcodes.ANEWARRAY) {
            chargeArray();
        }
        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
        if (dimensions != 2) {
            throw new IllegalArgumentException("only arrays of one or two dimensions can be counted");
        }
        super.visitInsn(Opcodes.DUP2);
        call("allocate", "(II)V");
        super.visitMultiANewArrayInsn(descriptor, dimensions);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        if (owner.equals("java/lang/StringBuilder") && name.equals("append")) {
            super.visitInsn(Opcodes.DUP);
            call("write", "(Ljava/lang/StringBuilder;)V");
        }
    }

    private void chargeArray() {
        super.visitInsn(Opcodes.DUP);
        call("allocate", "(I)V");
    }

    private void call(String name, String descriptor) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(StepBudget.class), name, descriptor, false);
    }
}
