package battleship.cluster.link;

import battleship.game.format.Exercise;
import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import battleship.io.text.Bytes;
import battleship.io.text.Spool;
import battleship.program.scheduler.Exchange;
import battleship.program.scheduler.RunOutcome;
import battleship.tournament.play.Round;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.apache.commons.io.function.Uncheck;

/** Messages as CBOR. Only the kinds of {@link Message}, {@link RunOutcome} and {@link Exchange} can be named, and no other class. */
final class MessageCodec {
    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
    private interface Tagged {}

    private static final ObjectMapper MAPPER = CBORMapper.builder()
            .addModule(asPlain(Duration.class, Long.class, Duration::toNanos, Duration::ofNanos))
            .addModule(asPlain(Format.class, Exercise.class, Format::exercise, Formats::of))
            .addModule(asPlain(Histogram.class, byte[].class, MessageCodec::packed, MessageCodec::histogram))
            .addModule(asPlain(
                    Bytes.class,
                    byte[].class,
                    bytes -> Uncheck.get(bytes::readAll),
                    bytes -> Uncheck.get(() -> Spool.of(out -> out.write(bytes)))))
            .addMixIn(Message.class, Tagged.class)
            .addMixIn(RunOutcome.class, Tagged.class)
            .addMixIn(Exchange.class, Tagged.class)
            .registerSubtypes(Exchange.WholeInput.class)
            .registerSubtypes(kindsOf(Round.class))
            .registerSubtypes(kindsOf(Message.class))
            .registerSubtypes(kindsOf(RunOutcome.class))
            // A record's isSomething() is written as if it were a field.
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .build();

    private MessageCodec() {}

    static byte[] encode(Message message) {
        return Uncheck.get(() -> MAPPER.writeValueAsBytes(message));
    }

    static Message decode(byte[] bytes) throws IOException {
        return MAPPER.readValue(bytes, Message.class);
    }

    static List<Class<?>> kindsOf(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses())
                        .flatMap(kind -> kindsOf(kind).stream())
                        .toList()
                : List.of(type);
    }

    /** Has values of a type travel as those of a plainer one. */
    private static <T, P> SimpleModule asPlain(Class<T> type, Class<P> plain, Function<T, P> to, Function<P, T> from) {
        return new SimpleModule(type.getName())
                .addSerializer(type, new JsonSerializer<>() {
                    @Override
                    public void serialize(T value, JsonGenerator out, SerializerProvider provider) throws IOException {
                        out.writePOJO(to.apply(value));
                    }
                })
                .addDeserializer(type, new JsonDeserializer<T>() {
                    @Override
                    public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
                        return from.apply(context.readValue(in, plain));
                    }
                });
    }

    private static byte[] packed(Histogram histogram) {
        ByteBuffer buffer = ByteBuffer.allocate(histogram.getNeededByteBufferCapacity());
        int length = histogram.encodeIntoByteBuffer(buffer);
        return Arrays.copyOf(buffer.array(), length);
    }

    private static Histogram histogram(byte[] bytes) {
        return Histogram.decodeFromByteBuffer(ByteBuffer.wrap(bytes), 0);
    }
}
