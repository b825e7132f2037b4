package battleship.cli.flags;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The {@code --jobs} flag. */
public final class JobsFlag {

    private static final int MOST = 256;

    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            converter = Count.class,
            description = "How many cases to work on at once (default: one for each processor).")
    public int count = Math.min(MOST, Runtime.getRuntime().availableProcessors());

    public static final class Count implements ITypeConverter<Integer> {

        @Override
        public Integer convert(String text) {
            int count = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
            if (count < 1 || count > MOST) {
                throw new TypeConversionException("expected a number from 1 to " + MOST + " but was '" + text + "'");
            }
            return count;
        }
    }
}
