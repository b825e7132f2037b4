package battleship.cluster;

import battleship.format.Format;
import battleship.format.registry.Formats;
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
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/** Messages as CBOR. Only the kinds of {@link Message} can be named in one, so no other class can be made from it. */
final class MessageCodec {

    private static final ObjectMapper MAPPER = CBORMapper.builder()
            .addModule(valueTypes())
            .registerSubtypes(kindsOf(Message.class).toArray(Class<?>[]::new))
            // A record's isSomething() is written as if it were a field.
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .build();

    private MessageCodec() {}

    static byte[] encode(Message message) {
        try {
            return MAPPER.writeValueAsBytes(message);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Message decode(byte[] bytes) throws IOException {
        return MAPPER.readValue(bytes, Message.class);
    }

    static Stream<Class<?>> kindsOf(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(MessageCodec::kindsOf)
                : Stream.of(type);
    }

    private static SimpleModule valueTypes() {
        SimpleModule module = new SimpleModule();
        convert(module, Duration.class, Long.class, Duration::toNanos, Duration::ofNanos);
        convert(
                module,
                Format.class,
                String.class,
                Format::name,
                name -> Formats.named(name).orElseThrow());
        convert(module, Histogram.class, byte[].class, MessageCodec::packed, MessageCodec::histogram);
        return module;
    }

    private static <T, P> void convert(
            SimpleModule module, Class<T> type, Class<P> plain, Function<T, P> toPlain, Function<P, T> fromPlain) {
        module.addSerializer(type, new JsonSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator out, SerializerProvider provider) throws IOException {
                provider.defaultSerializeValue(toPlain.apply(value), out);
            }
        });
        module.addDeserializer(type, new JsonDeserializer<T>() {
            @Override
            public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
                return fromPlain.apply(context.readValue(in, plain));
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
