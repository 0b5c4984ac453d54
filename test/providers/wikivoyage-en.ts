// Invented pages in the markup of the English Wikivoyage. Their rules, prices and restaurants are not real.

/** Rows of "name|latitude|longitude|hours|price|content|alt". */
export const listings = (type: string, rows: string) =>
  rows
    .trim()
    .split("\n")
    .map((row) => {
      const [name, lat, long, hours, price, content, alt = ""] = row.trim().split("|");
      return `* {{${type}\n| name=${name} | alt=${alt} | url=https://example.org | email=\n| address= | lat=${lat} | long=${long} | directions=\n| hours=${hours} | price=${price}\n| lastedit=2026-03-02\n| content=${content}\n}}`;
    })
    .join("\n");

const district = (see: string, eat: string) =>
  `{{pagebanner|Banner.jpg}}\nA district.\n==Get in==\n${listings("listing", "Central Station|35.68|139.77|||Trains stop here.")}\n==See==\n${listings("see", see)}\n==Eat==\n===Budget===\n${listings("eat", eat)}\n{{usabledistrict}}`;

export const ENGLISH = {
  China: `{{pagebanner|China banner.jpg|caption=The [[Great Wall]]}}
'''China''' ({{lang|zh|中国}}) is a vast country in [[East Asia]], with deserts, rice terraces and some of the largest cities on earth.
==Understand==
===Climate===
The north has freezing winters and the south is subtropical. Autumn is the best season in most of the country.
===Electricity===
The supply is 220 V. Most sockets take two-pin plugs, both flat and round.
==Get in==
{{visa restriction|Tibet needs a permit as well as a visa, which only a tour operator can obtain.}}
===Visas===
Most travellers need a visa, which is issued by a Chinese embassy or visa centre. It takes about four working days.

Citizens of the following countries may enter without a visa for up to 30 days:
* [[France]], [[Germany]], [[Italy]] and [[Spain]]
* [[Australia]] and [[New Zealand]]
* [[Japan]]

Citizens of the [[United States of America|United States]] need a visa, and are usually given one for ten years with multiple entries. The fee is {{USD|140}}.
====Transit without a visa====
Passengers in transit to a third country may stay for up to 240 hours if they hold an onward ticket.
===Customs===
Declare cash above {{CNY|20,000}}. Fresh fruit and meat may not be brought in.
===By plane===
The main gateways are [[Beijing]] and [[Shanghai]], with many flights from the United States.
==Get around==
===By train===
High-speed trains link nearly every large city. Bring your passport, which is your ticket.
==Buy==
===Money===
{{exchange rates|currency=Chinese yuan|USD=7.1}}
The currency is the '''renminbi''' (¥), counted in yuan. Cash is legal tender, though small shops may have no change.

Nearly everyone pays with '''Alipay''' or '''WeChat Pay''', and both can be linked to a foreign credit card.
====ATMs====
The ATMs of the big state banks take foreign cards.
====Tipping====
Tipping is not expected in restaurants or taxis, and may be refused.
==Eat==
Each region has its own cuisine: wheat in the north, rice in the south and chillies in the west.
==Stay safe==
Violent crime against visitors is rare. Traffic is the greater danger.
==Stay healthy==
Hospitals in large cities have international wards, which ask for payment in advance.

Do not drink the tap water unless it has been boiled.
==Connect==
===Internet===
Many foreign sites, Google among them, are blocked. Set up a VPN before you arrive.
===Mobile phones===
A prepaid SIM card costs about {{CNY|100}} at a carrier's own shop, where you must show your passport.
{{geo|35|105|zoom=4}}
[[zh:中国]]`,

  Japan: `'''Japan''' is a chain of islands where old temples stand between towers.
==Get in==
===Entry requirements===
Citizens of the United States, Canada, the United Kingdom and the EU may stay for 90 days without a visa.

Chinese citizens need a visa, which is arranged through an approved travel agency.
==Buy==
===Money===
The currency is the yen. Carry some cash, since small restaurants may take nothing else. Coins go up to ¥500.
====Tipping====
There is no tipping in Japan, and a waiter may run after you to return the money.
==Stay safe==
Japan is among the safest countries in the world.
===Earthquakes===
In an earthquake, get under a table and stay away from windows.
==Stay healthy==
Tap water is safe to drink everywhere.
==Connect==
Data-only SIM cards and eSIMs are sold at airports from {{JPY|2,000}}.
{{geo|36|138}}
[[zh:日本]]`,

  Peking: "#REDIRECT [[Beijing]]",
  Beijing: `{{pagebanner|Beijing banner.jpg}}
'''Beijing''' is the capital of [[China]], a city of palaces, ring roads and narrow lanes called ''hutongs''.
==Districts==
{{Regionlist
| region1name=[[Beijing/Dongcheng|Dongcheng]] | region1description=The old centre.
}}
==Understand==
===Climate===
{{Climate|units=Metric|janhigh=2|janlow=-8}}
Winters are dry and bitterly cold, and summers reach {{C|38}}.

September and October are the best months, with clear skies.
==Get in==
===By plane===
* {{listing|type=go|name=Beijing Capital International Airport|alt={{IATA|PEK}}|lat=40.08|long=116.58|content=It lies {{km|26}} to the north-east.}}
The Airport Express reaches the city centre in 25 minutes for {{CNY|25}}.

A taxi from the airport costs about {{CNY|120}}. Use the official queue.
===By train===
Trains from Shanghai arrive at Beijing South.
==Get around==
===By subway===
The subway is the quickest way to get around, with signs in English. Fares start at {{CNY|3}}.
===By taxi===
Taxis are metered, but few drivers speak English, so have the address in Chinese.
==See==
The '''Forbidden City''' needs half a day, and must be booked ahead.
==Eat==
[[File:Duck.jpg|thumb|A [[duck]], carved]]
'''Peking duck''' is the dish to try, carved at the table and rolled in pancakes. In winter people eat mutton hotpot.

Vegetarians do best at the restaurants beside Buddhist temples.
==Stay safe==
Beijing is very safe, even late at night.
===Scams===
Friendly "students" near the big sights invite visitors to a tea house, and leave them with a huge bill.
{{geo|39.905|116.391}}
[[zh:北京]]`,
  "Beijing/Dongcheng": district(
    "Forbidden City|39.916|116.391|Tu-Su 08:30-17:00|¥60|The emperors' palace.|故宫",
    `Old Lane Duck House|39.913|116.401|11:00-21:30|¥180|Roast duck from a fruitwood oven.
    Auntie Wu's Dumplings|39.884|116.412|07:00-20:00|¥30|Thirty fillings, some vegetarian.`,
  ),

  Chengdu: `'''Chengdu''' is the easy-going capital of [[Sichuan]], known for pandas, tea houses and hot food.
==Understand==
===Climate===
It is mild and often overcast. Spring and autumn are the most pleasant seasons.
==Get in==
===By plane===
Metro line 18 runs from Tianfu Airport to the city centre in 40 minutes.
==Get around==
The metro covers most sights, and shared bicycles fill the gaps.
==Eat==
Sichuan food is spicy and numbing. Try mapo tofu, dandan noodles and hot pot.
${listings(
  "eat",
  `Granny Luo's Tofu|30.668|104.055|11:00-21:00|¥50|Mapo tofu in a clay pot.
  Bamboo Chair Hot Pot|30.645|104.051|11:00-02:00|¥110|A divided pot with a mild side.`,
)}
==Stay safe==
Watch for pickpockets on crowded buses.
{{geo|30.66|104.06}}
[[zh:成都]]`,

  Tokyo: `'''Tokyo''' is the capital of [[Japan]], a cluster of cities joined by the world's busiest railways.
==Districts==
{{Regionlist
| region1name=[[Tokyo/Asakusa|Asakusa]]
| region2name=Central | region2items=[[Tokyo/Chiyoda#See|Chiyoda]], [[Tokyo/Shibuya|Shibuya]], [[Tokyo/Odaiba|Odaiba]]
}}
==Understand==
===Climate===
Summers are hot and humid, after a rainy season in June. The best times are late March, for the cherry blossom, and November.
==Get in==
===By plane===
====Haneda Airport====
From Haneda the monorail reaches the centre in 20 minutes for ¥520.
====Narita Airport====
Narita is {{km|70}} away. The Skyliner takes 45 minutes to Ueno and costs {{JPY|2,580}}.
==Get around==
Buy a prepaid IC card, which works on every train, subway and bus.
==See==
{{seeDistricts}}
Begin with '''Sensō-ji''', the '''Meiji Shrine''' and the '''Tokyo National Museum'''.
==Eat==
Tokyo has every kind of food at every price. Sushi was born here, and a bowl of ramen costs about ¥1,000.
{{geo|35.683|139.767}}
[[zh:東京]]`,
  "Tokyo/Asakusa": district(
    `Sensō-ji|35.7148|139.7967|06:00-17:00 daily|Free|The city's oldest temple.
    Tokyo Skytree|35.7101|139.8107|10:00-21:00|¥2,100|A tower with views to Mount Fuji.
    Tokyo National Museum|35.7188|139.7765|Tu-Su 09:30-17:00|¥1,000|Swords, screens and kimono.
    Ueno Park|35.7156|139.7732|24 hours|Free|Ponds and cherry trees.
    Ueno Zoo|35.7165|139.7713|09:30-17:00, closed M|¥600|Japan's first zoo.
    Lantern Museum|||10:00-16:00|¥300|It has no coordinates.`,
    `Kappa Soba|35.7131|139.7941|11:00-20:00|¥900|Buckwheat noodles cut by hand.
    Tempura Hanabi|35.7122|139.7772|11:30-21:00|¥1,800|Prawn tempura on rice.`,
  ),
  "Tokyo/Chiyoda": district(
    `Imperial Palace East Gardens|35.6863|139.7573|Mar-Sep 09:00-17:00, Oct-Feb 09:00-16:00|Free|The old castle's grounds.
    Tokyo Tower|35.6586|139.7454|9AM-10:30PM|¥1,200|An orange landmark.
    Hamarikyu Gardens|35.6600|139.7633|09:00-17:00|¥300|A tidal pond with a tea house.
    Tsukiji Outer Market|35.6655|139.7707|||Stalls of knives and fish.
    Paper Museum|35.6900|139.7600|||Permanently closed.`,
    "Sushi Minato|35.6650|139.7700|07:00-14:00|¥3,000|Sushi for breakfast at a counter of ten seats.",
  ),
  "Tokyo/Shibuya": district(
    `Meiji Shrine|35.6764|139.6993|Sunrise to sunset|Free|A shrine in a planted forest.
    Shibuya Crossing|35.6595|139.7005|||Thousands cross at each green light.
    Shinjuku Gyoen Garden|35.6852|139.7100|Tu-Su 09:00-16:30|¥500|Lawns and a glasshouse.
    Nezu Museum|35.6622|139.7172|Tu-Su 10:00-17:00|¥1,400|Asian art beside a garden.`,
    "Ramen Kaze|35.6612|139.6990|11:00-23:00|¥1,000|Ramen with a citrus broth.",
  ),

  Paris: `'''Paris''' is the capital of [[France]], a compact city of boulevards, museums and cafés.
==Districts==
[[Paris/1st arrondissement|The 1st]] has the Louvre, and [[Paris/7th arrondissement|the 7th]] the Eiffel Tower.
==Understand==
===Climate===
May, June and September are the best months. Many shops close in August.
==Get in==
===By plane===
The RER B train runs from Charles de Gaulle Airport to the centre in 35 minutes for {{EUR|13}}.
==Get around==
===By Métro===
The Métro is dense and frequent. A ticket costs {{EUR|2.50}}.
==See==
The '''Louvre''' and the '''Eiffel Tower''' sell out days ahead.
==Eat==
A bistro's set lunch is the best value. Bakeries sell good sandwiches.
==Stay safe==
Pickpockets work the Métro and the queues at the big sights.
{{geo|48.856|2.351}}
[[zh:巴黎]]`,
  "Paris/1st arrondissement": district(
    `Louvre|48.8606|2.3376|09:00-18:00, closed Tu|€22|The largest museum of art.
    Sainte-Chapelle|48.8554|2.3450|09:00-17:00|€13|Walls of stained glass.
    Jardin des Tuileries|48.8635|2.3275|07:00-21:00|Free|Gravel walks and green chairs.
    Notre-Dame Cathedral|48.8530|2.3499|08:00-19:00|Free|The Gothic cathedral.
    Panthéon|48.8462|2.3464|10:00-18:00|€13|Where the great are buried.
    Place des Vosges|48.8556|2.3655|||A square of brick arcades.`,
    "Le Petit Comptoir|48.8620|2.3410|12:00-22:00|€24|Onion soup and steak.",
  ),
  "Paris/7th arrondissement": district(
    `Eiffel Tower|48.8584|2.2945|09:30-23:00|€29|Iron, and very tall.
    Musée d'Orsay|48.8600|2.3266|Tu-Su 09:30-18:00|€16|Impressionists in a railway station.
    Musée Rodin|48.8553|2.3158|Tu-Su 10:00-18:30|€14|Sculpture among roses.
    Les Invalides|48.8566|2.3127|10:00-18:00|€15|Napoleon's tomb.
    Arc de Triomphe|48.8738|2.2950|10:00-22:30|€16|Twelve avenues meet here.
    Jardin du Luxembourg|48.8462|2.3372|||Toy boats and chess.`,
    "Chez Odile|48.8570|2.3030|12:00-14:30, 19:00-22:00|€30|Duck confit.",
  ),

  "New York": "'''New York''' may be:\n* [[New York (state)]]\n* [[New York City]]\n{{disamb}}",
  "New York (state)": "The state reaches from the sea to Niagara Falls.\n{{geo|43|-75.5}}",
  "New York City": "The city has five boroughs.\n{{geo|40.72|-74}}\n[[zh:紐約城]]",
  "Hong Kong":
    "A harbour city.\n==Get in==\n===Visas===\nHong Kong has its own immigration system, and most visitors need no visa.\n{{geo|22.3|114.17}}",
};
