package battleship.bench.mutation;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_5;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPLE;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INEG;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.SWAP;

import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Offers every mutation of a method to a picker, and makes the one picked. None changes the stack frames. */
final class MethodMutator extends MethodVisitor {
    private record Replacement(int opcode, String change) {}

    private static final Map<Integer, Replacement> ARITHMETIC = Map.of(
            IADD, new Replacement(ISUB, "+ to -"),
            ISUB, new Replacement(IADD, "- to +"),
            IMUL, new Replacement(IDIV, "* to /"),
            IDIV, new Replacement(IMUL, "/ to *"),
            IREM, new Replacement(IDIV, "% to /"),
            INEG, new Replacement(NOP, "minus sign dropped"));

    /** In the order of the opcodes, from IFEQ and again from IF_ICMPEQ. */
    private static final List<String> RELATIONS = List.of("==", "!=", "<", ">=", ">", "<=");

    private static final Map<String, String> NEGATIONS =
            Map.of("==", "!=", "!=", "==", "<", ">=", ">=", "<", ">", "<=", "<=", ">");
    private static final Map<String, String> BOUNDARIES = Map.of("<", "<=", "<=", "<", ">", ">=", ">=", ">");

    private final MutationPicker picker;
    private int line;
    // The indices of an array initialiser are the compiler's constants, and would swell the count with easy mutants.
    private boolean arrayOnTop;
    private boolean indexIsNext;

    MethodMutator(MethodVisitor next, MutationPicker picker) {
        super(ASM9, next);
        this.picker = picker;
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = number;
        super.visitLineNumber(number, start);
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode >= ICONST_M1 && opcode <= ICONST_5) {
            constant(opcode - ICONST_0);
            return;
        }
        indexIsNext = opcode == DUP && arrayOnTop;
        arrayOnTop = opcode == IASTORE || opcode == AASTORE;
        Replacement other = ARITHMETIC.get(opcode);
        boolean picked = other != null && picker.pick(line, List.of(other.change())) == 0;
        super.visitInsn(picked ? other.opcode() : opcode);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        if (opcode == BIPUSH || opcode == SIPUSH) {
            constant(operand);
        } else {
            arrayOnTop = opcode == NEWARRAY;
            super.visitIntInsn(opcode, operand);
        }
    }

    @Override
    public void visitLdcInsn(Object value) {
        if (value instanceof Integer number) {
            constant(number);
        } else {
            super.visitLdcInsn(value);
        }
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        arrayOnTop = opcode == ANEWARRAY;
        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitVarInsn(int opcode, int variable) {
        arrayOnTop = false;
        super.visitVarInsn(opcode, variable);
    }

    @Override
    public void visitIincInsn(int variable, int step) {
        super.visitIincInsn(variable, pickNumber("increment", step, List.of(-step, step + 1, step - 1)));
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        super.visitJumpInsn(opcode >= IFEQ && opcode <= IF_ICMPLE ? comparison(opcode) : opcode, target);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        boolean math = owner.equals("java/lang/Math") && descriptor.endsWith(")I");
        if (math && (name.equals("min") || name.equals("max"))) {
            String other = name.equals("min") ? "max" : "min";
            List<String> changes =
                    List.of(name + " to " + other, name + " to its first argument", name + " to its second argument");
            switch (picker.pick(line, changes)) {
                case 0 -> super.visitMethodInsn(opcode, owner, other, descriptor, isInterface);
                case 1 -> super.visitInsn(POP);
                case 2 -> {
                    super.visitInsn(SWAP);
                    super.visitInsn(POP);
                }
                default -> super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            }
        } else if (!(math && name.equals("abs") && picker.pick(line, List.of("abs dropped")) == 0)) {
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        }
    }

    private void constant(int value) {
        super.visitLdcInsn(indexIsNext ? value : pickNumber("constant", value, List.of(value + 1, value - 1)));
        indexIsNext = false;
    }

    private int pickNumber(String kind, int value, List<Integer> others) {
        int picked = picker.pick(
                line,
                others.stream()
                        .map(other -> kind + " " + value + " to " + other)
                        .toList());
        return picked == MutationPicker.NONE ? value : others.get(picked);
    }

    /** The jump's relation is often the opposite of the source's, so the change is named without it. */
    private int comparison(int opcode) {
        int own = (opcode - IFEQ) % RELATIONS.size();
        String relation = RELATIONS.get(own);
        List<String> changes = BOUNDARIES.containsKey(relation)
                ? List.of("condition negated", "boundary moved")
                : List.of("condition negated");
        int picked = picker.pick(line, changes);
        if (picked == MutationPicker.NONE) {
            return opcode;
        }
        return opcode - own + RELATIONS.indexOf((picked == 0 ? NEGATIONS : BOUNDARIES).get(relation));
    }
}
