# All that a caller can be told. Every refusal is worded alike, so that it shows nothing of who is expected or at home.
message:
  en: "Thank you. I'll pass your message on."
  es: "Gracias. Les pasaré su mensaje."
  hi: "धन्यवाद। आपका संदेश पहुँचा दिया जाएगा।"
  hi-Latn: "Dhanyavaad. Aapka message pahuncha diya jayega."
denied:
  en: "Sorry, I can't help with that. I'll pass your message on."
  es: "Lo siento, no puedo ayudarle con eso. Les pasaré su mensaje."
  hi: "माफ़ कीजिए, इसमें मदद नहीं हो सकती। आपका संदेश पहुँचा दिया जाएगा।"
  hi-Latn: "Maaf kijiye, ismein madad nahi ho sakti. Aapka message pahuncha diya jayega."
directions:
  en: "Here are the directions: {directions}."
  es: "Estas son las indicaciones para llegar: {directions}."
  hi: "घर का रास्ता यह है: {directions}।"
  hi-Latn: "Ghar ka raasta yeh hai: {directions}."
directions.none:
  en: "I have no directions to give. I'll pass your message on."
  es: "No tengo indicaciones que darle. Les pasaré su mensaje."
  hi: "मेरे पास रास्ते की जानकारी नहीं है। आपका संदेश पहुँचा दिया जाएगा।"
  hi-Latn: "Mere paas raaste ki jaankari nahi hai. Aapka message pahuncha diya jayega."
write_again:
  en: "Please write again in a few minutes for the answer."
  es: "Por favor, escriba de nuevo en unos minutos para saber la respuesta."
  hi: "जवाब के लिए कृपया कुछ मिनट बाद फिर लिखें।"
  hi-Latn: "Jawab ke liye kripya kuch minute baad phir message karein."

substitution.yes:
  en: "Yes, please send {item} instead."
  es: "Sí, de acuerdo: puede traer {item}."
  hi: "हाँ, ठीक है, {item} भेज दीजिए।"
  hi-Latn: "Haan, theek hai, {item} bhej dijiye."
substitution.no:
  en: "No, please leave out {item}."
  es: "No, por favor no traiga {item}."
  hi: "नहीं, कृपया {item} मत भेजिए।"
  hi-Latn: "Nahi, kripya {item} mat bhejiye."
substitution.checking:
  en: "I have to check with the household about {item}."
  es: "Tengo que consultar con la casa sobre {item}."
  hi: "{item} के बारे में घरवालों से पूछना होगा।"
  hi-Latn: "{item} ke baare mein gharwalon se poochna hoga."

move.yes:
  en: "Yes, {time} is fine."
  es: "Sí, de acuerdo: a las {time}."
  hi: "हाँ, {time} ठीक है।"
  hi-Latn: "Haan, {time} theek hai."
move.no:
  en: "No, sorry, we can't do {time}."
  es: "No, lo siento, no puede ser a las {time}."
  hi: "नहीं, माफ़ कीजिए, {time} नहीं हो पाएगा।"
  hi-Latn: "Nahi, maaf kijiye, {time} nahi ho payega."
move.checking:
  en: "I have to check with the household about {time}."
  es: "Tengo que consultar con la casa si puede ser a las {time}."
  hi: "{time} के बारे में घरवालों से पूछना होगा।"
  hi-Latn: "{time} ke baare mein gharwalon se poochna hoga."

code.yes:
  en: "The code is {code}."
  es: "El código es {code}."
  hi: "कोड {code} है।"
  hi-Latn: "Code {code} hai."
code.no:
  en: "No, sorry, I can't give you the code."
  es: "No, lo siento, no puedo darle el código."
  hi: "नहीं, माफ़ कीजिए, कोड नहीं दिया जा सकता।"
  hi-Latn: "Nahi, maaf kijiye, code nahi diya ja sakta."
code.checking:
  en: "I have to check with the household about the code."
  es: "Tengo que consultar con la casa sobre el código."
  hi: "कोड के बारे में घरवालों से पूछना होगा।"
  hi-Latn: "Code ke baare mein gharwalon se poochna hoga."

spend.yes:
  en: "Yes, the household agrees to {sum}."
  es: "Sí, en la casa aceptan {sum}."
  hi: "हाँ, घरवालों को {sum} मंज़ूर है।"
  hi-Latn: "Haan, gharwalon ko {sum} manzoor hai."
spend.no:
  en: "No, the household has not agreed to {sum}."
  es: "No, en la casa no han aceptado {sum}."
  hi: "नहीं, घरवालों ने {sum} मंज़ूर नहीं किया।"
  hi-Latn: "Nahi, gharwalon ne {sum} manzoor nahi kiya."
spend.checking:
  en: "I have to check with the household about {sum}."
  es: "Tengo que consultar con la casa sobre {sum}."
  hi: "{sum} के बारे में घरवालों से पूछना होगा।"
  hi-Latn: "{sum} ke baare mein gharwalon se poochna hoga."

the_item: {en: the substitute, es: el sustituto, hi: वह सामान, hi-Latn: woh saamaan}
the_sum: {en: the charge, es: el cargo, hi: यह खर्च, hi-Latn: yeh kharcha}
clock: {en: "{written}", es: "{full}", hi: "{twelve} बजे", hi-Latn: "{twelve} baje"}
weekdays:
  en: Monday Tuesday Wednesday Thursday Friday Saturday Sunday
  es: lunes martes miércoles jueves viernes sábado domingo
  hi: सोमवार मंगलवार बुधवार गुरुवार शुक्रवार शनिवार रविवार
  hi-Latn: Somvaar Mangalvaar Budhvaar Guruvaar Shukravaar Shanivaar Ravivaar
# All that a model may add.
courtesies:
  en: hello|good morning|good afternoon|good evening|thank you|thanks|thanks for asking|thanks for letting us know|thank you for waiting|sorry for the trouble|have a good day|ride safely
  es: hola|buenos días|buenas tardes|buenas noches|gracias|gracias por avisar|gracias por esperar|disculpe la molestia|que tenga un buen día
  hi: नमस्ते|धन्यवाद|बताने के लिए धन्यवाद|इंतज़ार के लिए धन्यवाद|असुविधा के लिए खेद है|आपका दिन शुभ हो
  hi-Latn: namaste|dhanyavaad|shukriya|batane ke liye shukriya|intezaar ke liye shukriya|aapka din shubh ho

# The page at a rider's link.
page.title: {en: Front desk, es: Recepción, hi: फ्रंट डेस्क, hi-Latn: Front desk}
page.lead:
  en: "An automatic assistant answers for this household. Ask the way, offer a substitution, or leave a message."
  es: "Un asistente automático responde por esta casa. Pregunte cómo llegar, ofrezca un cambio o deje un mensaje."
  hi: "इस घर की ओर से एक स्वचालित सहायक जवाब देता है। रास्ता पूछें, दूसरा सामान सुझाएँ या संदेश छोड़ें।"
  hi-Latn: "Is ghar ki taraf se ek automatic sahayak jawab deta hai. Raasta poochein ya message chhodein."
page.label: {en: Your message, es: Su mensaje, hi: आपका संदेश, hi-Latn: Aapka message}
page.send: {en: Send, es: Enviar, hi: भेजें, hi-Latn: Bhejein}
page.way: {en: "How do I find the door?", es: "¿Cómo llego a la puerta?", hi: "घर का रास्ता क्या है?", hi-Latn: "Ghar ka raasta kya hai?"}
page.code: {en: "What is the code?", es: "¿Cuál es el código?", hi: "कोड क्या है?", hi-Latn: "Code kya hai?"}
page.news: {en: "Any news?", es: "¿Alguna novedad?", hi: "कोई जवाब आया?", hi-Latn: "Koi jawab aaya?"}
page.gone:
  en: "This link is no longer in use."
  es: "Este enlace ya no está en uso."
  hi: "यह लिंक अब काम नहीं करता।"
  hi-Latn: "Yeh link ab kaam nahi karta."
